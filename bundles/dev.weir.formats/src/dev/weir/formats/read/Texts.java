package dev.weir.formats.read;

import dev.weir.api.Type;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.csv.CsvSplitter;
import dev.weir.formats.text.TextInput;
import dev.weir.formats.value.Names;
import dev.weir.formats.value.Spellings;
import dev.weir.formats.value.Survey;
import dev.weir.formats.value.ValueConverter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the readers know about text, for files and values that are not tables. */
public final class Texts {
    private static final Pattern LINE = Pattern.compile("[^\r\n]+");

    private Texts() {}

    /** A file's text, whether it is in UTF-8, UTF-16 or Windows-1252, without any byte-order mark. */
    public static String read(Path file) throws IOException {
        try (TextInput input =
                new TextInput(file.toString(), Files.newInputStream(file), false, ReadOptions.forCommandLine())) {
            StringWriter text = new StringWriter();
            input.moveToNextLine();
            input.transferTo(text);
            return text.toString();
        }
    }

    /**
     * A text as a value of a type, as if it were a CSV file's only cell.
     *
     * @throws FormatException if it is not such a value
     */
    public static @Nullable Object parse(String text, Type type, ReadOptions options) {
        return new ValueConverter(new Spellings(options, Survey.NONE, Optional.empty())).convert("value", text, type);
    }

    /** Whether a column of this name fills that property: letter case, spaces and punctuation do not count. */
    public static boolean isSameName(String column, String property) {
        return Names.key(column).equals(Names.key(property));
    }

    /** The rows of CSV in a text, as they are written. A quoted value may span lines. Blank lines are left out. */
    public static List<String> csvRows(String csv, ReadOptions options) {
        String text = csv.startsWith("\uFEFF") ? csv.substring(1) : csv;
        List<String> rows = new ArrayList<>();
        for (Matcher line = LINE.matcher(text); line.find(); ) {
            int start = line.start();
            int end = line.end();
            CsvSplitter splitter = new CsvSplitter(options.separator().orElse(','));
            while (!endsRow(splitter, line.group()) && line.find()) {
                end = line.end();
            }
            rows.add(text.substring(start, end));
        }
        rows.removeIf(String::isBlank);
        return rows;
    }

    private static boolean endsRow(CsvSplitter splitter, String line) {
        try {
            return splitter.add(line);
        } catch (FormatException reportedWhenTheRowIsDecoded) {
            return true;
        }
    }
}

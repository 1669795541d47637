package dev.weir.formats.read;

import dev.weir.api.Type;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.text.TextInput;
import dev.weir.formats.value.Names;
import dev.weir.formats.value.Spellings;
import dev.weir.formats.value.Survey;
import dev.weir.formats.value.ValueConverter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the readers know about text, for files and values that are not tables. */
public final class Texts {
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
}

package dev.weir.formats.csv;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.EventType;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.csv.CsvPreview.Row;
import dev.weir.formats.text.RawRecord;
import dev.weir.formats.text.RecordSource;
import dev.weir.formats.text.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The data rows of a table. Blank rows and repeats of the header are passed over. So are titles, units and a last row
 * of totals, each with a note, unless the user has said where the header is.
 */
public final class CsvRecords implements RecordSource {
    private static final Pattern TOTAL =
            Pattern.compile("(?:grand )?(?:totals?|sum|summe|gesamt):?", Pattern.CASE_INSENSITIVE);

    private final TextInput input;
    private final ReadOptions options;
    private final char separator;
    private final boolean guessing;
    private List<String> names;
    private boolean notedShortRow;

    /** Reads up to the first data row. {@code type} is what the rows are wanted as, if that is known. */
    public CsvRecords(TextInput input, ReadOptions options, @Nullable EventType type) throws IOException {
        this.input = input;
        this.options = options;
        Optional<List<String>> columns = options.names(ReadOption.COLUMNS);
        this.names = columns.orElse(List.of());
        this.guessing = options.headerLine().isEmpty() && columns.isEmpty();
        skipTo(options.headerLine().orElse(0));
        CsvLayout layout = CsvLayout.of(new CsvPreview(input), options, type);
        this.separator = layout.separator();
        if (guessing && !layout.rows().isEmpty()) {
            findHeader(layout, type);
        } else if (options.headerLine().isPresent() || guessing) {
            List<String> written = readHeader();
            names = columns.orElse(written);
        }
    }

    private void findHeader(CsvLayout layout, @Nullable EventType type) throws IOException {
        Row header;
        try {
            header = layout.header(type, options);
        } catch (FormatException e) {
            throw e.at(input.place(layout.rows().getFirst().line()));
        }
        if (!header.equals(layout.rows().getFirst())) {
            noteSkipped(header.line(), "this is taken as the header, and the lines above it are skipped", header);
        }
        skipTo(header.line());
        names = readHeader();
        if (layout.hasUnitsBelow(header) && nextRow() instanceof RawRecord units) {
            noteSkipped(units.line(), "this row is skipped as one of units", header);
        }
    }

    private void noteSkipped(long line, String what, Row header) {
        options.note(input.place(line) + ": " + what + ". If that is wrong, give "
                + options.spell(ReadOption.HEADER_LINE, line == header.line() ? "N" : String.valueOf(header.line()))
                + ".");
    }

    private void skipTo(long line) throws IOException {
        boolean more = true;
        while (more && input.line() + 1 < line) {
            more = input.readLine() != null;
        }
    }

    private List<String> readHeader() throws IOException {
        RawRecord header = nextRow();
        return header == null
                ? List.of()
                : texts(header.values()).stream().map(String::strip).toList();
    }

    static List<String> texts(List<@Nullable Object> values) {
        return values.stream().map(value -> Objects.toString(value, "")).toList();
    }

    @Override
    public Optional<List<String>> header() {
        return Optional.of(names);
    }

    @Override
    public Optional<Character> separator() {
        return Optional.of(separator);
    }

    @Override
    public @Nullable RawRecord next() throws IOException {
        RawRecord row = nextRow();
        while (row != null && isHeader(row.values())) {
            row = nextRow();
        }
        if (row != null && guessing && isTotal(row.values()) && onlyBlankRowsFollow()) {
            options.note(input.place(row.line()) + ": this last row is skipped as one of totals. To read it, give "
                    + options.spell(ReadOption.HEADER_LINE, "N") + ".");
            return next();
        }
        if (row != null && row.values().size() != names.size()) {
            fitWidth(row);
        }
        return row;
    }

    /** The next row that is not blank, of any width. */
    private @Nullable RawRecord nextRow() throws IOException {
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            RawRecord row = line.startsWith("```") ? null : split(line);
            if (row != null && !isBlank(row.values())) {
                return row;
            }
        }
        return null;
    }

    private static boolean isBlank(List<@Nullable Object> values) {
        for (Object value : values) {
            if (value != null && !"".equals(value)) {
                return false;
            }
        }
        return true;
    }

    private RawRecord split(String firstLine) throws IOException {
        long start = input.line();
        CsvSplitter splitter = new CsvSplitter(separator);
        String line = firstLine;
        List<String> lines = new ArrayList<>(List.of(line));
        long size = line.length();
        while (!add(splitter, line, start)) {
            line = input.readLine();
            if (line == null || size > Limits.MAX_EVENT_SIZE) {
                throw FormatException.badInput("column " + (splitter.values().size() + 1)
                                + ": a quote opens here and is never closed.")
                        .at(input.place(start));
            }
            lines.add(line);
            size += line.length() + 1;
        }
        return new RawRecord(start, names, splitter.values(), lines.size() == 1 ? line : String.join("\n", lines));
    }

    /** A stray quote swallows the lines up to the next quote. Skipping would lose them all and count one. */
    private boolean add(CsvSplitter splitter, String line, long start) {
        try {
            return splitter.add(line);
        } catch (FormatException e) {
            FormatException fault = input.line() == start
                    ? e
                    : FormatException.badInput("a quote opens here and is not properly closed.");
            throw fault.in(line).at(input.place(start));
        }
    }

    private boolean isHeader(List<@Nullable Object> values) {
        return names.size() > 1
                && names.getLast().equals(Objects.toString(values.getLast(), ""))
                && names.equals(texts(values));
    }

    private static boolean isTotal(List<@Nullable Object> values) {
        for (Object value : values) {
            if (value instanceof String text && !text.isEmpty()) {
                return values.size() > 1
                        && "tTsSgG".indexOf(text.charAt(0)) >= 0
                        && TOTAL.matcher(text).matches();
            }
        }
        return false;
    }

    private boolean onlyBlankRowsFollow() throws IOException {
        String blank = separator + "\"` \t\r\n";
        for (int ahead = 0; ahead < Limits.MAX_EVENT_SIZE; ahead++) {
            int next = input.peek(ahead);
            if (next < 0 || blank.indexOf(next) < 0) {
                return next < 0;
            }
        }
        return false;
    }

    /** Spreadsheets add and drop empty values at the end of a row. Any other difference in width is an error. */
    private void fitWidth(RawRecord row) {
        List<@Nullable Object> values = row.values();
        while (values.size() > names.size()
                && Objects.toString(values.getLast(), "").isEmpty()) {
            values.removeLast();
        }
        int named = names.size();
        while (named > 0 && names.get(named - 1).isEmpty()) {
            named--;
        }
        if (values.size() > names.size() || (values.size() == 1 && named > 1)) {
            throw FormatException.badRecord("the header has " + named + " columns, but this row has " + values.size()
                            + ": " + quote(String.join(String.valueOf(separator), texts(values)))
                            + (values.size() > named
                                    ? ". Put a value that holds " + quote(separator) + " in quotes."
                                    : "."))
                    .in(row.text())
                    .at(input.place(row.line()));
        }
        if (values.size() < named && !notedShortRow) {
            notedShortRow = true;
            options.note(input.place(row.line()) + ": this row has " + values.size() + " of " + named
                    + " values. The missing ones are null, here and in any later short row.");
        }
        while (values.size() < names.size()) {
            values.add(null);
        }
    }
}

package dev.weir.cli.files;

import dev.weir.cli.CommandException;
import dev.weir.cli.Terminal;
import dev.weir.cli.WeirCommand;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.DataFile;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The options of every command that reads data files. Each is needed only where a file is ambiguous. */
public final class ReadFlags {
    private ReadOptions options = ReadOptions.forCommandLine();

    @Option(names = "--zone", order = 100, paramLabel = "ZONE", description = "For times with no offset. Default: UTC.")
    void zone(String value) {
        set(ReadOption.ZONE, value);
    }

    @Option(names = "--date-order", order = 101, paramLabel = "dmy|mdy", description = "How to read 03/04/2026.")
    void dateOrder(String value) {
        set(ReadOption.DATE_ORDER, value);
    }

    @Option(names = "--date-format", order = 102, paramLabel = "PATTERN", description = "Such as yyyyMMddHHmmss.")
    void dateFormat(String value) {
        set(ReadOption.DATE_FORMAT, value);
    }

    @Option(
            names = "--serial-dates",
            order = 102,
            paramLabel = "A,B",
            description = "Columns with a spreadsheet's serial dates, such as 46085.5.")
    void serialDates(String value) {
        set(ReadOption.SERIAL_DATES, value);
    }

    @Option(names = "--decimal", order = 103, paramLabel = "point|comma", description = "How to read 1,234 and 1.234.")
    void decimal(String value) {
        set(ReadOption.DECIMAL, value);
    }

    @Option(names = "--separator", order = 104, paramLabel = "CHAR", description = "What stands between CSV values.")
    void separator(String value) {
        set(ReadOption.SEPARATOR, value);
    }

    @Option(names = "--header-line", order = 105, paramLabel = "N", description = "The line that names the columns.")
    void headerLine(String value) {
        set(ReadOption.HEADER_LINE, value);
    }

    @Option(names = "--columns", order = 106, paramLabel = "A,B,C", description = "Names for a table with no header.")
    void columns(String value) {
        set(ReadOption.COLUMNS, value);
    }

    @Option(names = "--records", order = 107, paramLabel = "KEY", description = "Where a JSON file's records are.")
    void records(String value) {
        set(ReadOption.RECORDS, value);
    }

    @Option(
            names = "--encoding",
            order = 108,
            paramLabel = "NAME",
            description = "If not UTF-8, UTF-16 or Windows-1252.")
    void encoding(String value) {
        set(ReadOption.ENCODING, value);
    }

    @Option(names = "--input-format", order = 109, paramLabel = "FORM", description = "csv, json or jsonl.")
    void inputFormat(String value) {
        set(ReadOption.INPUT_FORMAT, value);
    }

    void set(ReadOption option, String value) {
        try {
            options = options.with(option, value);
        } catch (IllegalArgumentException e) {
            throw CommandException.usage(String.valueOf(e.getMessage()));
        }
    }

    public ReadOptions options() {
        return options;
    }

    /** A file, or standard input for {@code -}. What the reader assumes is noted on standard error. */
    public DataFile open(String file, Terminal terminal) throws IOException {
        ReadOptions noting = options.withNotes(note -> terminal.err().println("note: " + note));
        return "-".equals(file)
                ? DataFile.of("(standard input)", terminal.in(), noting)
                : DataFile.of(WeirCommand.existing(Path.of(file)), noting);
    }
}

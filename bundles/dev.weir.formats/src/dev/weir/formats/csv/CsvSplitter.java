package dev.weir.formats.csv;

import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Splits one record of RFC 4180, given a line at a time. Space around a value is dropped unless it is inside quotes.
 * An empty value is null, and an empty pair of quotes is empty text.
 *
 * <p>Taking lines lets the caller name the line of a quote that never closes, go on after a bad record, and serve a
 * live stream without reading ahead.
 */
public final class CsvSplitter {
    private final char separator;
    private final List<@Nullable Object> values = new ArrayList<>();
    private @Nullable StringBuilder quoted;

    public CsvSplitter(char separator) {
        this.separator = separator;
    }

    /** Takes the next line, and tells whether it completes the record. */
    public boolean add(String line) {
        int position = quoted == null ? startValue(line, 0) : continueQuoted(line, 0, quoted.append('\n'));
        while (position >= 0 && position < line.length()) {
            if (values.size() >= Limits.MAX_COLUMNS) {
                throw FormatException.badRecord("a row has more than " + Limits.MAX_COLUMNS + " values.");
            }
            position = startValue(line, position + 1);
        }
        return position >= 0;
    }

    public List<@Nullable Object> values() {
        return values;
    }

    /** Reads one value. Returns where its separator or the line's end is, or -1 if it goes on in the next line. */
    private int startValue(String line, int from) {
        int start = skipSpace(line, from);
        if (start < line.length() && line.charAt(start) == '"') {
            return continueQuoted(line, start + 1, new StringBuilder());
        }
        int next = line.indexOf(separator, start);
        int end = next < 0 ? line.length() : next;
        int last = end;
        while (last > start && isSpace(line.charAt(last - 1))) {
            last--;
        }
        values.add(last == start ? null : line.substring(start, last));
        return end;
    }

    private int continueQuoted(String line, int from, StringBuilder text) {
        int start = from;
        int quote = line.indexOf('"', start);
        while (quote >= 0 && line.startsWith("\"\"", quote)) {
            text.append(line, start, quote + 1);
            start = quote + 2;
            quote = line.indexOf('"', start);
        }
        text.append(line, start, quote < 0 ? line.length() : quote);
        quoted = quote < 0 ? text : null;
        if (quote < 0) {
            return -1;
        }
        int end = skipSpace(line, quote + 1);
        if (end < line.length() && line.charAt(end) != separator) {
            throw FormatException.badRecord("column " + (values.size() + 1) + ": text follows the closing quote of "
                    + FormatException.quote(text) + ". Write a quote inside quotes twice, as in \"5\"\" disk\".");
        }
        values.add(text.toString());
        return end;
    }

    private int skipSpace(String line, int from) {
        int position = from;
        while (position < line.length() && isSpace(line.charAt(position))) {
            position++;
        }
        return position;
    }

    private boolean isSpace(char c) {
        return c != separator && (c == ' ' || c == '\t' || c == '\u00A0');
    }
}

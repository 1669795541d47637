package dev.weir.formats.read;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.text.RawRecord;
import dev.weir.formats.value.RowFiller;
import dev.weir.formats.value.Spellings;
import dev.weir.formats.write.JsonText;
import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the events of one {@link DataFile}, in order. For one thread. */
public final class RowReader implements Closeable {
    private final String name;
    private final Lookahead records;
    private final EventType type;
    private final RowFiller filler;
    private final ReadOptions options;
    private @Nullable RawRecord record;
    private long line;
    private boolean filledAny;

    RowReader(String name, Lookahead records, EventType type, Spellings spellings, ReadOptions options) {
        this.name = name;
        this.records = records;
        this.type = type;
        this.filler = new RowFiller(type, spellings, records.header().isPresent());
        this.options = options;
    }

    /**
     * Sets every column of the row from the next record.
     *
     * @return false at the end of the input
     * @throws FormatException with the file, line, column and value; see {@link FormatException#canSkip()}
     */
    public boolean read(RowWriter row) throws IOException {
        boolean found = next();
        if (found) {
            fill(row);
        }
        return found;
    }

    /** The first half of {@link #read}, which may wait for input: moves to the next record, if there is one. */
    public boolean next() throws IOException {
        record = records.next();
        if (record != null) {
            line = record.line();
        } else if (filledAny && records.header().isEmpty()) {
            noteMissing("no record has a key", filler.neverFound());
        }
        return record != null;
    }

    /** The second half of {@link #read}: sets every column of the row from the current record. */
    public void fill(RowWriter row) {
        RawRecord current = Objects.requireNonNull(record, "There is no current record");
        try {
            if (!filledAny) {
                filledAny = true;
                noteMissing(
                        "there is no column",
                        records.header().map(filler::notIn).orElse(List.of()));
            }
            filler.fill(current, row);
        } catch (FormatException e) {
            throw aboutRecord(e);
        }
    }

    /** A fault of the current record, with its place and its text. */
    public FormatException aboutRecord(FormatException fault) {
        RawRecord current = Objects.requireNonNull(record, "There is no current record");
        if (!current.text().isEmpty()) {
            return fault.in(current.text()).at(place());
        }
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (int i = 0; i < current.names().size(); i++) {
            members.put(current.names().get(i), current.values().get(i));
        }
        return fault.in(JsonText.of(members)).at(place());
    }

    private void noteMissing(String lack, List<String> properties) {
        if (!properties.isEmpty()) {
            options.note(name + ": " + lack + " for " + String.join(", ", properties) + " of " + type.name() + ", so "
                    + (properties.size() == 1 ? "it is" : "they are") + " null.");
        }
    }

    /** The line on which the record last read starts. */
    public long line() {
        return line;
    }

    /** The file and line of the record last read. */
    public String place() {
        return name + ":" + line;
    }

    /** False when {@link #read} would wait for a writer: the moment to flush output. */
    public boolean isReady() throws IOException {
        return records.isReady();
    }

    @Override
    public void close() throws IOException {
        records.close();
    }
}

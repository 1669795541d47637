package dev.weir.formats.read;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.text.RawRecord;
import dev.weir.formats.value.RowFiller;
import dev.weir.formats.value.Spellings;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Reads the events of one {@link DataFile}, in order. For one thread. */
public final class RowReader implements Closeable {
    private final String name;
    private final Lookahead records;
    private final EventType type;
    private final RowFiller filler;
    private final ReadOptions options;
    private long line;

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
        RawRecord record = records.next();
        if (record == null) {
            if (line > 0 && records.header().isEmpty()) {
                noteMissing("no record has a key", filler.neverFound());
            }
            return false;
        }
        boolean first = line == 0;
        line = record.line();
        try {
            if (first && records.header().isPresent()) {
                noteMissing("there is no column", filler.notIn(record.names()));
            }
            filler.fill(record, row);
            return true;
        } catch (FormatException e) {
            throw e.at(place());
        }
    }

    private void noteMissing(String lack, List<String> properties) {
        if (!properties.isEmpty()) {
            options.note(name + ": " + lack + " for " + String.join(", ", properties) + " of " + type.name() + ", so "
                    + (properties.size() == 1 ? "it is" : "they are") + " null.");
        }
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

package dev.weir.cli.files;

import dev.weir.api.RowWriter;
import dev.weir.engine.EventOrder;
import dev.weir.formats.FormatException;
import dev.weir.formats.read.RowReader;
import dev.weir.formats.read.TimeField;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One input of a run, standing on its next event. */
final class Feed {
    /** The time of an input with no time field. Its events go first, as reference data should. */
    static final long UNTIMED = EventOrder.UNTIMED;

    private final RowReader reader;
    private final RowWriter row;
    private final @Nullable TimeField timeField;
    private final int position;
    private long timeMs = UNTIMED;

    /** @param position among the inputs, which decides between events of the same time */
    Feed(RowReader reader, RowWriter row, @Nullable TimeField timeField, int position) {
        this.reader = reader;
        this.row = row;
        this.timeField = timeField;
        this.position = position;
    }

    /** Moves to the next event that can be read, if there is one. Faults on the way go to the handler. */
    boolean advance(Consumer<FormatException> onBadRow) throws IOException {
        while (true) {
            try {
                if (!reader.read(row)) {
                    return false;
                }
                timeMs = timeOfRow();
                return true;
            } catch (FormatException e) {
                onBadRow.accept(e);
            }
        }
    }

    private long timeOfRow() {
        try {
            return timeField == null ? UNTIMED : timeField.timeMs(row);
        } catch (FormatException e) {
            throw reader.aboutRecord(e);
        }
    }

    RowReader reader() {
        return reader;
    }

    RowWriter row() {
        return row;
    }

    long timeMs() {
        return timeMs;
    }

    int position() {
        return position;
    }
}

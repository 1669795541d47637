package dev.weir.network.journal;

import dev.weir.api.Row;
import dev.weir.journal.Journal;
import dev.weir.journal.JournalReader;
import java.io.IOException;

/** A durable application's inputs, as far as they are on disk. Any number of threads may read while it runs. */
public record History(Journal journal) {
    /** Takes the inputs in the order in which the application did. */
    public interface Visitor {
        /** The clock never goes back. */
        void clock(long timeMs);

        /**
         * @param node the adapter, imported channel or POJO that the event came from, or {@code (sent)}
         * @param event valid during the call, and of its type as that was then
         */
        void event(String node, Row event);
    }

    /** Takes records. An entry is valid during the call. */
    public interface EntryVisitor {
        void visit(long number, long timeMs, Entry entry) throws IOException;
    }

    /**
     * Reads the records from one number up to another, which is left out.
     *
     * @param classes finds the Java classes that the events name
     */
    public void read(long from, long to, ClassLoader classes, Visitor visitor) throws IOException {
        EventReader reader = new EventReader(classes);
        readEntries(from, to, (number, timeMs, entry) -> {
            if (entry.movesClock()) {
                visitor.clock(timeMs);
            }
            if (entry instanceof Entry.Events events) {
                reader.read(events, event -> visitor.event(events.node(), event));
            }
        });
    }

    public void readEntries(long from, long to, EntryVisitor visitor) throws IOException {
        try (JournalReader records = journal.read(from)) {
            for (long number = from; number < to && records.next(); number++) {
                visitor.visit(number, records.timeMs(), Entry.decode(records.payload()));
            }
        }
    }
}

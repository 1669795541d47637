package dev.weir.network.journal;

import dev.weir.api.Row;
import dev.weir.engine.Values;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers one sink's events from 1, and holds each until its delivery is certain. Thread-safe. */
public final class Outbox {
    /**
     * An event, and where it came from.
     *
     * @param type the name that the event's type has on the connection to the sink
     */
    public record Letter(Row event, String type, @Nullable String statement, boolean removal) {}

    private final Deque<Letter> letters = new ArrayDeque<>();
    private long delivered;

    Outbox() {}

    /** Returns the letter's sequence number. */
    public synchronized long add(Letter letter) {
        letters.add(letter);
        return last();
    }

    /** The last number given out. */
    public synchronized long last() {
        return delivered + letters.size();
    }

    /** The number up to which delivery is certain. */
    public synchronized long delivered() {
        return delivered;
    }

    public synchronized int size() {
        return letters.size();
    }

    /** The letters after a number, which is not below {@link #delivered}. */
    public synchronized List<Letter> after(long sequence) {
        return letters.stream().skip(sequence - delivered).toList();
    }

    /** Lets the letters up to this number go. */
    public synchronized void confirm(long sequence) {
        for (; delivered < sequence && !letters.isEmpty(); delivered++) {
            letters.remove();
        }
    }

    /** Has the letters that are held, and all later ones, follow this number. */
    public synchronized void renumber(long after) {
        delivered = Math.max(delivered, after);
    }

    synchronized void writeTo(DataOutput out) throws IOException {
        out.writeLong(delivered);
        List<Object> values = new ArrayList<>();
        letters.forEach(letter -> values.addAll(
                List.of(letter.event(), letter.type(), Objects.toString(letter.statement(), ""), letter.removal())));
        Fields.writeBytes(out, Values.save(values));
    }

    static Outbox read(DataInput in, Values values) throws IOException {
        Outbox outbox = new Outbox();
        outbox.delivered = in.readLong();
        for (Iterator<Object> saved = values.load(Fields.readBytes(in)).iterator(); saved.hasNext(); ) {
            Row event = (Row) saved.next();
            String type = (String) saved.next();
            String statement = (String) saved.next();
            outbox.add(new Letter(event, type, statement.isEmpty() ? null : statement, (Boolean) saved.next()));
        }
        return outbox;
    }
}

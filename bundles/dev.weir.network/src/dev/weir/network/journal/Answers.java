package dev.weir.network.journal;

import dev.weir.journal.Journal;
import dev.weir.journal.JournalReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives a record's look-ups the same answers each time that it is processed. An answer lies in the journal somewhere
 * after its cause, and answers lie in the order of their causes, so a replay finds them by reading ahead. One thread.
 */
public final class Answers implements Closeable {
    private final Journal journal;
    private final long end;
    private final Consumer<Entry.Answered> onNewAnswer;
    private final Map<ByteBuffer, byte[]> known = new HashMap<>();
    private long cause;
    private @Nullable JournalReader ahead;
    private Entry.@Nullable Answered waiting;

    /** Only the records that are on disk now are searched. */
    public Answers(Journal journal, Consumer<Entry.Answered> onNewAnswer) {
        this.journal = journal;
        this.end = journal.synced();
        this.onNewAnswer = onNewAnswer;
    }

    /** Says which record is processed from now on. */
    public void moveTo(long number) {
        cause = number;
        known.clear();
    }

    /** The answer that this question had for the current record, or else a new one. */
    public byte[] recall(byte[] question, Supplier<byte[]> ask) {
        if (cause < end) {
            try {
                readAhead();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        byte[] answer = known.get(ByteBuffer.wrap(question));
        if (answer == null) {
            answer = ask.get();
            onNewAnswer.accept(new Entry.Answered(cause, question, answer));
            known.put(ByteBuffer.wrap(question), answer);
        }
        return answer;
    }

    private void readAhead() throws IOException {
        if (ahead == null) {
            ahead = journal.read(cause);
        }
        while (waiting == null || waiting.cause() <= cause) {
            if (waiting != null && waiting.cause() == cause) {
                known.putIfAbsent(ByteBuffer.wrap(waiting.question()), waiting.answer());
            }
            waiting = null;
            if (!ahead.next() || ahead.number() >= end) {
                return;
            }
            if (Entry.decode(ahead.payload()) instanceof Entry.Answered answered) {
                waiting = answered;
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (ahead != null) {
            ahead.close();
        }
    }
}

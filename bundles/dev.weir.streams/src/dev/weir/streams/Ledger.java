package dev.weir.streams;

import dev.weir.journal.Journal;
import dev.weir.journal.JournalReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a stream remembers of its {@link Mark}s: the latest idempotency keys, and how far each recorder has come. The
 * journal has all of it; a saved ledger spares reading the journal from its start, and outlasts retention.
 */
final class Ledger {

    static final int KEYS_KEPT = 10_000;

    private final SequencedMap<String, Line> byKey = new LinkedHashMap<>();
    private final Map<String, Line> byRecorder = new HashMap<>();

    /** A batch, by its numbers in the journal. */
    record Line(Mark mark, long first, int count) {}

    void note(Line line) {
        if (line.mark.kind() == Mark.Kind.SEQUENCE) {
            byRecorder.put(line.mark.name(), line);
        } else if (line.mark.kind() == Mark.Kind.KEY) {
            byKey.putLast(line.mark.name(), line);
            if (byKey.size() > KEYS_KEPT) {
                byKey.pollFirstEntry();
            }
        }
    }

    @Nullable
    Line withKey(String key) {
        return byKey.get(key);
    }

    long lastSequence(String recorder) {
        Line line = byRecorder.get(recorder);
        return line == null ? 0 : line.mark.value();
    }

    /** Notes the records from that number on. */
    void catchUp(Journal journal, long from) throws IOException {
        try (JournalReader reader = journal.read(Math.max(from, journal.first()))) {
            while (reader.next()) {
                Mark mark = Mark.decode(Entries.skip(reader.payload(), reader.count()));
                note(new Line(mark, reader.number(), reader.count()));
            }
        }
    }

    byte[] save() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Stream.concat(byRecorder.values().stream(), byKey.values().stream()).forEach(line -> {
            out.writeBytes(line.mark.encode());
            out.writeBytes(ByteBuffer.allocate(Long.BYTES + Integer.BYTES)
                    .putLong(line.first)
                    .putInt(line.count)
                    .array());
        });
        return out.toByteArray();
    }

    void restore(byte[] saved) {
        ByteBuffer bytes = ByteBuffer.wrap(saved);
        while (bytes.hasRemaining()) {
            note(new Line(Mark.decode(bytes), bytes.getLong(), bytes.getInt()));
        }
    }
}

package dev.weir.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** What a journal should hold, kept in a list. */
final class Records {
    record Entry(long number, int count, long timeMs, ByteBuffer payload) {
        long end() {
            return number + count;
        }
    }

    final List<Entry> entries = new ArrayList<>();

    long end() {
        return entries.isEmpty() ? 0 : entries.getLast().end();
    }

    long timeMs() {
        return entries.isEmpty() ? 0 : entries.getLast().timeMs();
    }

    void appendRandom(Journal journal, RandomGenerator random, int maxBytes) throws IOException {
        byte[] payload = new byte[random.nextInt(maxBytes)];
        if (random.nextInt(4) > 0) {
            random.nextBytes(payload);
        }
        Entry entry = new Entry(end(), 1 + random.nextInt(3), timeMs() + random.nextInt(3), ByteBuffer.wrap(payload));
        assertThat(journal.append(entry.timeMs(), entry.count(), entry.payload()))
                .isEqualTo(entry.number());
        entries.add(entry);
    }

    List<Entry> between(long first, long end) {
        return entries.stream()
                .filter(entry -> entry.end() > first && entry.number() < end)
                .toList();
    }

    void forgetFrom(long number) {
        entries.removeIf(entry -> entry.number() >= number);
    }

    static Entry current(JournalReader reader) {
        ByteBuffer copy = ByteBuffer.allocate(reader.payload().remaining());
        return new Entry(
                reader.number(),
                reader.count(),
                reader.timeMs(),
                copy.put(reader.payload()).flip());
    }

    static List<Entry> read(Journal journal) throws IOException {
        List<Entry> found = new ArrayList<>();
        readInto(found, journal);
        return found;
    }

    static void readInto(List<Entry> found, Journal journal) throws IOException {
        try (JournalReader reader = journal.read(journal.first())) {
            while (reader.next()) {
                found.add(current(reader));
            }
        }
    }
}

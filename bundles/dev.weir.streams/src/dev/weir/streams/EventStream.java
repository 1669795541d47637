package dev.weir.streams;

import dev.weir.api.admin.StreamStatus;
import dev.weir.journal.Committer;
import dev.weir.journal.Disk;
import dev.weir.journal.ExpiredException;
import dev.weir.journal.Journal;
import dev.weir.journal.JournalOptions;
import dev.weir.journal.JournalReader;
import dev.weir.journal.RefusedException;
import dev.weir.journal.Retention;
import dev.weir.journal.Snapshot;
import dev.weir.journal.SnapshotStore;
import dev.weir.streams.StreamException.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A named stream: events that are numbered in order and never change. Its version is the number that the next event will
 * get. Readers see only what is on disk. Thread-safe.
 */
public final class EventStream {

    private static final List<String> FOLDERS = List.of("events", "ledger");

    /** Bounds what opening has to read. */
    private static final long EVENTS_BETWEEN_LEDGERS = 100_000;

    private final Disk disk;
    private final Path folder;
    private final String name;
    private final long base;
    private final Journal journal;
    private final SnapshotStore ledgers;
    private final Ledger ledger = new Ledger();
    private final Waiters waiters = new Waiters();
    private final Committer committer;
    private volatile StreamFile file;
    private long ledgerSavedAt;

    /** Where a client's events went. They are {@code repeated} if an earlier request with their key put them there. */
    public record Appended(long first, int count, boolean repeated) {}

    EventStream(Disk disk, Path folder, StreamFile file, Consumer<String> warnings) throws IOException {
        this.disk = disk;
        this.folder = folder;
        this.file = file;
        name = String.valueOf(folder.getFileName());
        base = file.base();
        ledgers = new SnapshotStore(disk, folder.resolve("ledger"), 1);
        journal = Journal.open(disk, folder.resolve("events"), JournalOptions.DEFAULT.withRetention(file.retention()));
        try {
            loadLedger(warnings);
        } catch (IOException | RuntimeException e) {
            journal.close();
            throw e;
        }
        committer = Committer.start(
                journal,
                "weir-stream-" + name,
                synced -> waiters.reached(base + synced),
                failure -> warnings.accept(String.valueOf(failure.getMessage())));
    }

    private void loadLedger(Consumer<String> warnings) throws IOException {
        Optional<Snapshot> saved = ledgers.newestUpTo(
                journal.next(),
                damage -> warnings.accept("%s is damaged at offset %d, so it is rebuilt from the events that are kept."
                        .formatted(damage.file(), damage.offset())));
        if (saved.isPresent()) {
            try (InputStream in = saved.get().open()) {
                ledger.restore(in.readAllBytes());
            }
            ledgerSavedAt = saved.get().number();
            journal.keepFrom(ledgerSavedAt);
        }
        ledger.catchUp(journal, ledgerSavedAt);
    }

    public String name() {
        return name;
    }

    StreamFile file() {
        return file;
    }

    /** Sets how much is kept, from now on and after a restart. */
    public synchronized void keep(Retention retention) throws IOException {
        if (!retention.equals(file.retention())) {
            file.keeping(retention).write(disk, folder);
            file = file.keeping(retention);
            journal.setRetention(retention);
        }
    }

    /**
     * Appends a client's events, all or none, and returns once they are on disk. A key that is remembered wins over the
     * expected version, since the request that is being repeated has itself moved the version on.
     *
     * @throws RefusedException if the disk does not take them. They may yet be written when it does
     */
    public Appended append(EventBatch events, OptionalLong expectedVersion, @Nullable String key, long nowMs)
            throws IOException {
        Mark mark = key == null ? Mark.NONE : new Mark(Mark.Kind.KEY, key, events.digest());
        Ledger.Line earlier;
        Ledger.Line line;
        synchronized (this) {
            earlier = key == null ? null : ledger.withKey(key);
            if (earlier == null) {
                checkVersion(name, expectedVersion, base + journal.next());
            } else if (!earlier.mark().equals(mark)) {
                throw new StreamException(
                        Reason.KEY_REUSED,
                        "That idempotency key was used for other events, from number %d on. Give these a new key."
                                .formatted(base + earlier.first()));
            }
            line = earlier == null ? write(events, mark, nowMs) : earlier;
        }
        journal.sync(line.first() + line.count());
        return new Appended(base + line.first(), line.count(), earlier != null);
    }

    static void checkVersion(String name, OptionalLong expected, long version) {
        if (expected.orElse(version) != version) {
            throw StreamException.wrongVersion(name, version, expected.getAsLong());
        }
    }

    /** Appends a channel's events. They reach the disk with the next commit. */
    public void record(EventBatch events, long nowMs) throws IOException {
        write(events, Mark.NONE, nowMs);
    }

    /** The same, together with the sequence number of the last of them. */
    public void record(EventBatch events, String recorder, long lastSequence, long nowMs) throws IOException {
        write(events, new Mark(Mark.Kind.SEQUENCE, recorder, lastSequence), nowMs);
    }

    /** What that recorder last gave to {@link #record}, or 0. */
    public synchronized long lastSequence(String recorder) {
        return ledger.lastSequence(recorder);
    }

    private synchronized Ledger.Line write(EventBatch events, Mark mark, long nowMs) throws IOException {
        if (file.deleted()) {
            throw new StreamException(Reason.MISSING, "The stream '" + name + "' has just been deleted.");
        }
        long first = journal.append(nowMs, events.count(), events.payload(mark));
        Ledger.Line line = new Ledger.Line(mark, first, events.count());
        ledger.note(line);
        return line;
    }

    /** Returns once all that has been recorded is on disk. */
    public void sync() throws RefusedException {
        journal.sync();
    }

    /** The number of the oldest event that is kept. */
    public long first() {
        return base + journal.first();
    }

    /** The number after the last event on disk. */
    public long end() {
        return base + journal.synced();
    }

    /** The {@link #end} once what is recorded by now is on disk, so that who has sent an event can read it. */
    public long settledEnd() {
        try {
            if (journal.failure() == null) {
                journal.sync();
            }
            return end();
        } catch (RefusedException reportedByTheCommitter) {
            return end();
        }
    }

    /** Reads the events from one number up to, and without, another. */
    public Entries read(long from, long to) throws ExpiredException {
        return read(from, to, new byte[JournalReader.SPACE_BYTES]);
    }

    Entries read(long from, long to, byte[] space) throws ExpiredException {
        if (from < first()) {
            throw new ExpiredException(from, first());
        }
        return new Entries(journal.read(from - base, space), base, from, to);
    }

    /** Completes when that event can be read, the stream closes or the time is up. It must not be blocked in. */
    public CompletableFuture<?> await(long number, long patienceMs) {
        CompletableFuture<Long> waiter = waiters.add(number, patienceMs);
        if (number < end()) {
            waiters.reached(end());
        }
        return waiter;
    }

    public StreamStatus status() {
        long end = settledEnd();
        RefusedException failure = journal.failure();
        return new StreamStatus(name, first(), end, journal.sizeBytes(), failure == null ? null : failure.getMessage());
    }

    /** Saves the ledger if that is due, which lets retention remove the events before it. One thread at a time. */
    void tidy(long nowMs) throws IOException {
        long number;
        byte[] saved;
        synchronized (this) {
            number = journal.next();
            long due = file.retention().equals(Retention.FOR_EVER) ? EVENTS_BETWEEN_LEDGERS : 1;
            if (number - ledgerSavedAt < due || journal.failure() != null) {
                return;
            }
            saved = ledger.save();
        }
        journal.sync(number);
        ledgers.write(number, nowMs, out -> out.write(saved));
        ledgerSavedAt = number;
        journal.keepFrom(number);
    }

    /** Once this returns, the stream is deleted even after a crash. Its files remain to be {@link #wipe}d. */
    synchronized void markDeleted() throws IOException {
        StreamFile deleted = file.deletedAt(base + journal.next());
        deleted.write(disk, folder);
        file = deleted;
    }

    /** Deletes the events of a stream that is not open. */
    static void wipe(Disk disk, Path folder) throws IOException {
        for (String part : FOLDERS) {
            disk.createFolder(folder.resolve(part));
            for (Path each : disk.list(folder.resolve(part))) {
                disk.delete(each);
            }
            disk.syncFolder(folder.resolve(part));
        }
    }

    void close() throws IOException {
        committer.close();
        waiters.reached(Long.MAX_VALUE);
        journal.close();
    }
}

package dev.weir.network.journal;

import dev.weir.journal.Disk;
import dev.weir.journal.Journal;
import dev.weir.journal.JournalOptions;
import dev.weir.journal.JournalReader;
import dev.weir.journal.SnapshotStore;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A durable application's open files, and the thread that writes its journal. Thread-safe. */
public final class Store implements Closeable {
    public static final String JOURNAL_FOLDER = "journal";
    public static final String SNAPSHOT_FOLDER = "snapshots";

    /** The older one stands in if the newer is damaged. */
    private static final int SNAPSHOTS_KEPT = 2;

    private final Journal journal;
    private final SnapshotStore snapshots;
    private final Backlog backlog;
    private final Scribe scribe;
    private final Thread thread;

    /**
     * @param stopped what to tell those whose entries come after {@link #close}
     * @param threads starts a thread
     */
    public Store(Disk disk, Path folder, String stopped, Consumer<String> warnings, Function<Runnable, Thread> threads)
            throws IOException {
        journal = Journal.open(disk, folder.resolve(JOURNAL_FOLDER), JournalOptions.DEFAULT);
        try {
            snapshots = new SnapshotStore(disk, folder.resolve(SNAPSHOT_FOLDER), SNAPSHOTS_KEPT);
        } catch (IOException e) {
            journal.close();
            throw e;
        }
        backlog = new Backlog(stopped);
        scribe = new Scribe(journal, backlog, warnings);
        thread = threads.apply(scribe);
    }

    /** To read, and to set its retention. Entries go in by the {@link #backlog}. */
    public Journal journal() {
        return journal;
    }

    public History history() {
        return new History(journal);
    }

    public SnapshotStore snapshots() {
        return snapshots;
    }

    public Backlog backlog() {
        return backlog;
    }

    /** Why nothing can be written at the moment. */
    public Optional<String> refusal() {
        return scribe.refusal();
    }

    /** The time of a record that is on disk. */
    public long timeOf(long number) throws IOException {
        try (JournalReader reader = journal.read(number)) {
            return reader.next() ? reader.timeMs() : journal.lastTimeMs();
        }
    }

    @Override
    public void close() throws IOException {
        backlog.stopProcessing();
        scribe.stop();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            journal.close();
        }
    }
}

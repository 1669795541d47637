package dev.weir.journal;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * A thread that commits a journal whenever records wait, so that each commit takes what arrived during the one before.
 * It keeps trying a disk that refuses, and applies retention by the wall's clock. A journal has at most one.
 */
public final class Committer implements AutoCloseable {
    private static final long RETENTION_PERIOD_NS = TimeUnit.SECONDS.toNanos(1);
    private static final long RETRY_PERIOD_NS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Journal journal;
    private final LongConsumer onSynced;
    private final Consumer<IOException> onFailure;
    private final Thread thread;
    private volatile boolean stopping;
    private long announced;
    private boolean refused;
    private boolean retentionFailed;

    private Committer(Journal journal, String threadName, LongConsumer onSynced, Consumer<IOException> onFailure) {
        this.journal = journal;
        this.onSynced = onSynced;
        this.onFailure = onFailure;
        announced = journal.synced();
        thread = Thread.ofPlatform().name(threadName).daemon().unstarted(this::run);
    }

    /**
     * Both listeners are called on the new thread, and hold up the next commit.
     *
     * @param onSynced is given {@link Journal#synced} whenever that has grown, whoever synced
     * @param onFailure is called once for each spell of failures
     */
    public static Committer start(
            Journal journal, String threadName, LongConsumer onSynced, Consumer<IOException> onFailure) {
        Committer committer = new Committer(journal, threadName, onSynced, onFailure);
        committer.thread.start();
        return committer;
    }

    private void run() {
        long retainedNs = System.nanoTime();
        while (!stopping) {
            commit();
            if (System.nanoTime() - retainedNs >= RETENTION_PERIOD_NS) {
                retainedNs = System.nanoTime();
                retain();
            }
            if (refused) {
                LockSupport.parkNanos(this, RETRY_PERIOD_NS);
            } else if (!stopping) {
                journal.awaitAppend(announced, RETENTION_PERIOD_NS);
            }
        }
        commit();
    }

    private void commit() {
        try {
            journal.sync();
            refused = false;
        } catch (RefusedException e) {
            if (!refused) {
                onFailure.accept(e);
            }
            refused = true;
        }
        long synced = journal.synced();
        if (synced > announced) {
            announced = synced;
            onSynced.accept(synced);
        }
    }

    private void retain() {
        try {
            journal.retain(System.currentTimeMillis());
            retentionFailed = false;
        } catch (IOException e) {
            if (!retentionFailed) {
                onFailure.accept(e);
            }
            retentionFailed = true;
        }
    }

    /** Commits what waits, tells the listener, and ends the thread. It leaves the journal open. */
    @Override
    public void close() {
        stopping = true;
        LockSupport.unpark(thread);
        boolean interrupted = false;
        while (thread.isAlive() && thread != Thread.currentThread()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

package dev.weir.network.journal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The entries that have been handed in and not yet processed. They wait first for the {@link Scribe} to put them on
 * disk, and then for their turn, in the order in which they came. Thread-safe.
 *
 * <p>Handing in never waits, so that whoever processes entries can hand in more. Sources wait for room beforehand.
 */
public final class Backlog {
    private static final long LIMIT_BYTES = 8 << 20;
    private static final int MOST_TAKEN = 64;

    /** Past this many rounds through POJOs, a sender no longer waits for what follows from its events. */
    private static final int MOST_DEPTH = 16;

    /** Whether a source may give up waiting is decided elsewhere, so it looks this often. */
    private static final long POLL_MS = 50;

    private final String stopped;
    private final Line unwritten = new Line();
    private final Line written = new Line();
    private final Object room = new Object();
    private volatile long sizeBytes;
    private volatile long submitted;
    private volatile long finished;

    /** A queue that one thread takes from. */
    private final class Line {
        private final Deque<Submission> waiting = new ArrayDeque<>();
        private boolean closed;
        private boolean woken;

        synchronized void add(Submission submission) {
            if (closed) {
                abandon(submission, stopped);
            } else {
                waiting.add(submission);
                notifyAll();
            }
        }

        synchronized List<Submission> take(int most, long timeoutMs) {
            if (waiting.isEmpty() && !closed && !woken) {
                pause(this, timeoutMs);
            }
            woken = false;
            List<Submission> taken = new ArrayList<>();
            while (taken.size() < most && !waiting.isEmpty()) {
                taken.add(waiting.remove());
            }
            return taken;
        }

        synchronized void wake() {
            woken = true;
            notifyAll();
        }

        synchronized void close() {
            closed = true;
            waiting.forEach(submission -> abandon(submission, stopped));
            waiting.clear();
            notifyAll();
        }
    }

    /** @param stopped what to tell those whose entries come too late */
    public Backlog(String stopped) {
        this.stopped = stopped;
    }

    /** Waits while the backlog is full, unless there is a reason not to. */
    public void awaitRoom(BooleanSupplier hurried) {
        if (sizeBytes >= LIMIT_BYTES) {
            synchronized (room) {
                boolean patient = true;
                while (patient && sizeBytes >= LIMIT_BYTES) {
                    patient = !hurried.getAsBoolean() && pause(room, POLL_MS);
                }
            }
        }
    }

    /** Hands in an entry to be written and then processed. */
    public void submit(Entry entry, long startNs, Claim claim) {
        add(new Submission(entry, startNs, claim, true));
    }

    /** The same, with a claim of its own. */
    public Claim submit(Entry entry) {
        Claim claim = new Claim();
        submit(entry, System.nanoTime(), claim);
        return claim.seal();
    }

    /** Hands in what a POJO has emitted. The claim of its cause, which is not finished yet, waits for this too. */
    public void follow(@Nullable Submission cause, Entry entry) {
        if (cause == null || cause.depth == MOST_DEPTH) {
            submit(entry);
            return;
        }
        Submission submission = new Submission(entry, cause.startNs(), cause.claim, true);
        submission.depth = cause.depth + 1;
        add(submission);
    }

    /** Hands in an entry that is only to be written, since it tells of what has happened. */
    public Claim note(Entry entry) {
        Claim claim = new Claim();
        add(new Submission(entry, 0, claim, false));
        return claim.seal();
    }

    /**
     * Notes an entry, and returns its number once it and all before it are on disk.
     *
     * @throws IOException if the disk refuses, and the entry is withdrawn
     */
    public long noteNow(Entry entry) throws IOException {
        Submission submission = new Submission(entry, 0, new Claim(), false);
        add(submission);
        submission.claim.seal().await();
        return submission.number;
    }

    private void add(Submission submission) {
        submission.claim.add();
        synchronized (room) {
            sizeBytes += submission.sizeBytes();
            submitted += submission.toProcess ? 1 : 0;
        }
        unwritten.add(submission);
    }

    List<Submission> takeUnwritten(long timeoutMs) {
        return unwritten.take(Integer.MAX_VALUE, timeoutMs);
    }

    void onDisk(Submission submission) {
        if (submission.toProcess) {
            written.add(submission);
        } else {
            finish(submission);
        }
    }

    /** The next entries to process, or none after the timeout. {@link #finish} each. */
    public List<Submission> take(long timeoutMs) {
        return written.take(MOST_TAKEN, timeoutMs);
    }

    /** Has the next {@link #take} return at once. */
    public void wake() {
        written.wake();
    }

    /** Honours the entry's claim. */
    public void finish(Submission submission) {
        synchronized (room) {
            boolean wasFull = sizeBytes >= LIMIT_BYTES;
            sizeBytes -= submission.sizeBytes();
            finished += submission.toProcess ? 1 : 0;
            if (wasFull && sizeBytes < LIMIT_BYTES) {
                room.notifyAll();
            }
        }
        submission.claim.settle();
    }

    public void abandon(Submission submission, String reason) {
        submission.claim.fail(reason);
        finish(submission);
    }

    /** How many entries have been handed in to be processed. */
    public long submitted() {
        return submitted;
    }

    /** How many of those have been processed or abandoned. */
    public long finished() {
        return finished;
    }

    /** Abandons what is on disk and unprocessed, now and from now on. The next start processes it. */
    public void stopProcessing() {
        written.close();
    }

    void stopWriting() {
        unwritten.close();
    }

    void abandon(Submission submission) {
        abandon(submission, stopped);
    }

    /** Returns false if the thread has been interrupted. */
    private static boolean pause(Object monitor, long timeoutMs) {
        try {
            monitor.wait(Math.max(1, timeoutMs));
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}

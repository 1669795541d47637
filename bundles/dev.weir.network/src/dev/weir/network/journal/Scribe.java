package dev.weir.network.journal;

import dev.weir.journal.Journal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The work of the one thread that writes an application's journal. Each commit takes all that came during the one
 * before. When the disk refuses, it takes the commit back and tries again, without the entries of those who would
 * rather be told.
 */
public final class Scribe implements Runnable {
    private static final long RETENTION_PERIOD_MS = 1_000;
    private static final int PROBE_BYTES = 64 << 10;
    private static final long RETRY_PERIOD_NS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Journal journal;
    private final Backlog backlog;
    private final Consumer<String> warnings;
    private final List<Submission> group = new ArrayList<>();
    private long retainedNs = System.nanoTime();
    private boolean retentionFailed;
    private volatile @Nullable String refusal;
    private volatile boolean stopping;

    public Scribe(Journal journal, Backlog backlog, Consumer<String> warnings) {
        this.journal = journal;
        this.backlog = backlog;
        this.warnings = warnings;
    }

    /** Why nothing can be written at the moment. */
    public Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** Has the thread try once more to write what waits, and end. */
    public void stop() {
        stopping = true;
        backlog.note(new Entry.Delivered(Map.of()));
    }

    @Override
    public void run() {
        try {
            boolean last = false;
            while (!last) {
                last = stopping;
                group.addAll(backlog.takeUnwritten(refusal == null && !last ? RETENTION_PERIOD_MS : 0));
                commit();
                retainIfDue();
                if (refusal != null && !stopping) {
                    LockSupport.parkNanos(RETRY_PERIOD_NS);
                }
            }
        } catch (RuntimeException | Error e) {
            refusal = "The journal cannot be written after " + e + ". Restart the server to recover.";
            throw e;
        } finally {
            backlog.stopWriting();
            group.forEach(backlog::abandon);
        }
    }

    private void commit() {
        try {
            if (refusal != null) {
                journal.discardUnsynced();
            }
            long nowMs = Math.max(System.currentTimeMillis(), journal.lastTimeMs());
            for (Submission submission : group) {
                submission.timeMs = nowMs;
                submission.number = journal.append(nowMs, 1, submission.entry().encode());
            }
            if (refusal != null && group.isEmpty()) {
                // Sources turn their senders away by now, so nothing else would find out that there is room again.
                journal.append(nowMs, 1, probe());
            }
            journal.sync();
            if (refusal != null) {
                refusal = null;
                warnings.accept("The journal can be written again.");
            }
            passOnWritten();
        } catch (IOException e) {
            passOnWritten();
            refuse(String.valueOf(e.getMessage()));
        }
    }

    /** A record that says nothing. A short one would fit into the last block of a disk that is still full. */
    private static ByteBuffer probe() {
        return ByteBuffer.allocate(PROBE_BYTES)
                .put(new Entry.Delivered(Map.of()).encode())
                .clear();
    }

    private void passOnWritten() {
        long synced = journal.synced();
        int count = 0;
        while (count < group.size() && group.get(count).number < synced) {
            backlog.onDisk(group.get(count++));
        }
        group.subList(0, count).clear();
    }

    private void refuse(String reason) {
        if (refusal == null) {
            warnings.accept(reason);
        }
        refusal = reason;
        group.forEach(submission -> submission.number = Long.MAX_VALUE);
        String answer = reason;
        try {
            journal.discardUnsynced();
        } catch (IOException e) {
            answer += " What was being written could not be taken back, and may yet take effect.";
        }
        List<Submission> patient = new ArrayList<>();
        for (Submission submission : group) {
            if (submission.isWithdrawable()) {
                backlog.abandon(submission, answer);
            } else {
                patient.add(submission);
            }
        }
        group.clear();
        group.addAll(patient);
    }

    private void retainIfDue() {
        if (System.nanoTime() - retainedNs < TimeUnit.MILLISECONDS.toNanos(RETENTION_PERIOD_MS)) {
            return;
        }
        retainedNs = System.nanoTime();
        try {
            journal.retain(System.currentTimeMillis());
            retentionFailed = false;
        } catch (IOException e) {
            if (!retentionFailed && refusal == null) {
                warnings.accept("Old records of the journal cannot be removed: " + e.getMessage());
            }
            retentionFailed = true;
        }
    }
}

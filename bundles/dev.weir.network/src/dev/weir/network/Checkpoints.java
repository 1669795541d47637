package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.admin.SnapshotStatus;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.Ledger;
import dev.weir.network.journal.SavedState;
import dev.weir.network.journal.Store;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The thread that keeps a recovery short. It notes in the journal how far each sink has its events for certain, and
 * takes snapshots. Processing pauses only while what may change is copied; sources go on journaling meanwhile.
 */
final class Checkpoints {
    private static final long PERIOD_NS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long DEFAULT_SNAPSHOT_EVERY_MS = 10_000;

    /** However large the state, snapshots take at most this share of the time from processing. */
    private static final int RUNNING_PER_PAUSE = 20;

    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Site site;
    private final Store store;
    private final Ledger ledger;
    private final Sequencer sequencer;
    private final Object retention = new Object();
    private final Thread thread;
    private Entry.Delivered noted;
    private long attemptNs = System.nanoTime();
    private @Nullable String lastFailure;
    private long neededByRecovery;
    private long neededByBackfill = Long.MAX_VALUE;
    private volatile long covered;
    private volatile SnapshotStatus last = SnapshotStatus.NONE;
    private volatile boolean wanted;
    private volatile boolean stopping;

    private record Captured(long number, Supplier<SavedState> state, long pauseNs) {}

    /** @param covered the number of the newest snapshot, or 0 */
    Checkpoints(Site site, Store store, Ledger ledger, Sequencer sequencer, long covered) {
        this.site = site;
        this.store = store;
        this.ledger = ledger;
        this.sequencer = sequencer;
        this.covered = covered;
        noted = ledger.delivered();
        thread = site.startThread("journal", "checkpoints", this::run);
    }

    SnapshotStatus status() {
        return last;
    }

    /** Has a snapshot taken without waiting for the next that is due. */
    void snapshotSoon() {
        wanted = true;
        LockSupport.unpark(thread);
    }

    private void run() {
        while (!stopping) {
            LockSupport.parkNanos(Math.min(PERIOD_NS, snapshotPeriodNs()));
            Player player = sequencer.player();
            if (player != null && !stopping) {
                player.graph().adapters().forEach(AdapterHost::confirmDelivered);
                checkpoint(wanted || System.nanoTime() - attemptNs >= snapshotPeriodNs());
            }
        }
    }

    private long snapshotPeriodNs() {
        Player player = sequencer.player();
        long everyMs = player == null
                ? 0
                : player.version().release().plan().settings().snapshotEveryMs();
        return Math.max(
                TimeUnit.MILLISECONDS.toNanos(everyMs > 0 ? everyMs : DEFAULT_SNAPSHOT_EVERY_MS),
                RUNNING_PER_PAUSE * last.pauseNs());
    }

    private void checkpoint(boolean withSnapshot) {
        try {
            if (!noted.equals(ledger.delivered())) {
                noteDelivered();
            }
            if (withSnapshot) {
                attemptNs = System.nanoTime();
                wanted = false;
                snapshot();
                attemptNs = System.nanoTime();
                lastFailure = null;
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            String failure = Objects.toString(e.getMessage(), e.toString());
            if (!failure.equals(lastFailure) && store.refusal().isEmpty()) {
                site.faults.warn(
                        "No snapshot can be taken, so the journal grows and a recovery takes longer: " + failure);
            }
            lastFailure = failure;
        }
    }

    private void noteDelivered() throws IOException {
        Entry.Delivered delivered = ledger.delivered();
        store.backlog().noteNow(delivered);
        noted = delivered;
    }

    /** Takes one now, unless nothing has happened since the last or the turn cannot be had. */
    void snapshot() throws IOException {
        if (ledger.next() == covered || !sequencer.pause(PATIENCE)) {
            return;
        }
        Captured captured;
        try {
            captured = capture();
        } finally {
            sequencer.resume();
        }
        SavedState state = captured.state.get();
        // The state counts on entries that may not be on disk yet, such as what POJOs have emitted.
        store.backlog().noteNow(ledger.delivered());
        store.snapshots().write(captured.number, ledger.clockMs(), state::writeTo);
        covered = captured.number;
        last = new SnapshotStatus(
                System.currentTimeMillis(),
                state.sizeBytes(),
                captured.pauseNs,
                Math.max(captured.pauseNs, last.longestPauseNs()));
        releaseOldRecords();
    }

    private Captured capture() throws IOException {
        long startNs = System.nanoTime();
        Player player = requireNonNull(sequencer.player());
        ledger.forgetBefore(store.journal().first());
        byte[] entered = ledger.save();
        Supplier<Map<String, SavedState.Processor>> processors = GraphState.capture(player.graph());
        int version = player.version().number();
        return new Captured(
                ledger.next(), () -> new SavedState(version, entered, processors.get()), System.nanoTime() - startNs);
    }

    /** Lets retention have the records that a recovery from the oldest snapshot would not read. */
    void releaseOldRecords() throws IOException {
        List<Long> numbers = store.snapshots().numbers();
        synchronized (retention) {
            neededByRecovery = numbers.isEmpty() ? 0 : ledger.oldestNeededFrom(numbers.getFirst());
            keepForBackfill(neededByBackfill);
        }
    }

    /** Keeps the records from this one on as well, until it is called with {@link Long#MAX_VALUE}. */
    void keepForBackfill(long from) {
        synchronized (retention) {
            neededByBackfill = from;
            store.journal().keepFrom(Math.min(neededByRecovery, from));
        }
    }

    /** @param withSnapshot whether to take a last one, so that the next start has nothing to replay */
    void stop(boolean withSnapshot) {
        stopping = true;
        LockSupport.unpark(thread);
        Waiting.forEnd(thread);
        checkpoint(withSnapshot);
    }
}

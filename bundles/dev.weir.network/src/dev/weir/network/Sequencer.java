package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.network.journal.Answers;
import dev.weir.network.journal.Backlog;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.Ledger;
import dev.weir.network.journal.Store;
import dev.weir.network.journal.Submission;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that processes a durable application's records, in the journal's order and only once they are on
 * disk. Whoever needs the state to stand still, for a snapshot or a deployment, takes the turn between two records.
 */
final class Sequencer {
    private static final long IDLE_MS = 1_000;

    private final Site site;
    private final Backlog backlog;
    private final Ledger ledger;
    private final Answers answers;
    private final ReentrantLock turn = new ReentrantLock(true);
    private final Thread thread;
    private volatile @Nullable Player player;
    private volatile @Nullable String failure;
    private volatile boolean stopping;

    Sequencer(Site site, Store store, Ledger ledger, @Nullable Player recovered) {
        this.site = site;
        this.ledger = ledger;
        backlog = store.backlog();
        answers = new Answers(store.journal(), this::note);
        if (recovered != null) {
            changeTo(recovered);
        }
        thread = site.startThread("journal", "sequencer", this::run);
    }

    private void note(Entry.Answered answer) {
        requireNonNull(player).deliveries().holdUntil(backlog.note(answer));
    }

    /** Null until the first deployment. */
    @Nullable
    Player player() {
        return player;
    }

    /** For whoever has the turn. */
    void changeTo(Player next) {
        next.lookups().use(answers);
        player = next;
    }

    /** Why it has given up, if it has. */
    @Nullable
    String failure() {
        return failure;
    }

    boolean isCurrentThread() {
        return Thread.currentThread() == thread;
    }

    /** Waits for the turn, and returns whether the caller has it. There is none once the state is in doubt. */
    boolean pause(Duration patience) {
        try {
            if (!turn.tryLock(patience.toNanos(), TimeUnit.NANOSECONDS)) {
                return false;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
        if (failure != null) {
            turn.unlock();
        }
        return failure == null;
    }

    /** Gives the turn back, if the caller has it. */
    void resume() {
        if (turn.isHeldByCurrentThread()) {
            turn.unlock();
        }
    }

    private void run() {
        try (Passage passage = Passage.open(site)) {
            while (!stopping && failure == null) {
                Deque<Submission> group = new ArrayDeque<>(backlog.take(IDLE_MS));
                List<Submission> played = new ArrayList<>();
                turn.lock();
                try {
                    play(passage, group, played);
                } catch (Unanswered e) {
                    giveUp(site.hasStopped());
                } catch (RuntimeException | Error e) {
                    fail(e);
                } finally {
                    turn.unlock();
                }
                played.forEach(backlog::finish);
                group.forEach(left -> backlog.abandon(left, Objects.toString(failure, site.hasStopped())));
                // Only a stuck POJO gets this thread interrupted, and that is dealt with by now.
                Thread.interrupted();
            }
        }
    }

    /** Outputs are flushed once for the whole group. */
    private void play(Passage passage, Deque<Submission> group, List<Submission> played) {
        Player current = player;
        if (current == null || stopping) {
            return;
        }
        passage.beginInside(current.graph(), System.nanoTime());
        try {
            current.deliveries().settle(passage, null);
            while (!group.isEmpty() && !stopping) {
                Submission record = group.element();
                answers.moveTo(record.number());
                current.play(passage, record.timeMs(), record.entry(), record.startNs());
                current.deliveries().settle(passage, record);
                ledger.enter(record.number(), record.timeMs(), record.entry());
                played.add(group.remove());
            }
        } finally {
            passage.end();
        }
    }

    private void fail(Throwable cause) {
        String reason = "'%s' has stopped processing after %s. Its journal is whole; restart the server to recover it."
                .formatted(site.name, cause);
        giveUp(reason);
        site.faults.announce("journal", null, reason, cause.getStackTrace());
    }

    private void giveUp(String reason) {
        failure = reason;
        backlog.stopProcessing();
    }

    /** What is on disk and not yet processed is left for the next start. */
    void stop() {
        stopping = true;
        backlog.stopProcessing();
        Waiting.forEnd(thread);
    }
}

package dev.weir.network.replay;

import dev.weir.api.adapter.Lookups;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.api.admin.ReplayedAlert;
import dev.weir.network.NetworkException;
import dev.weir.network.journal.Answers;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.History;
import dev.weir.network.journal.JournaledLookups;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One run of two versions of an application's rules, side by side, over a stretch of its history. It only reads the
 * journal, and shares nothing else with the application, which runs on meanwhile. One thread.
 */
public final class Replay {
    private static final long REPORT_PERIOD_NS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int LONGEST_WAIT_MS = 20;
    private static final int EVENTS_BETWEEN_CHECKS = 1024;

    /** Any method ends the replay by throwing. */
    public interface Listener {
        void alert(ReplayedAlert alert);

        /** Called a few times a second, and last of all with a report that is done. */
        void report(ReplayReport report);

        /** Called before each wait for the pace. */
        default void idle() {}
    }

    private final History history;
    private final ReplayOptions options;
    private final Listener listener;
    private final Consumer<ReplayedAlert> alerts;
    private final Notes notes = new Notes();
    private final Stretch stretch;
    private final Answers answers;
    private final OfflineNetwork deployed;
    private final OfflineNetwork proposed;
    private final List<StateLimit> limits;
    private final Inputs inputs;
    private final Comparison comparison;
    private final Runnable afterEvent = this::afterEvent;
    private long startedNs;
    private long comparingSinceNs;
    private long reportedNs;
    private long nowMs;
    private long events;
    private long warmUpEvents;

    /**
     * @param databases answers the look-ups that the journal has no answer to
     * @throws NetworkException if the options ask for history or statements that there are not
     */
    public Replay(
            History history,
            Lookups databases,
            Rules deployedRules,
            Rules proposedRules,
            ReplayOptions options,
            Listener listener)
            throws IOException {
        this.history = history;
        this.options = options;
        this.listener = listener;
        alerts = listener::alert;
        stretch = Stretch.of(history.journal(), options, System.currentTimeMillis(), notes);
        answers = new Answers(history.journal(), answer -> {});
        deployed = offline(deployedRules, databases, notes.of("deployed"));
        proposed = offline(proposedRules, databases, notes.of("new"));
        limits = List.of(
                new StateLimit(deployedRules, deployed, "deployed"), new StateLimit(proposedRules, proposed, "new"));
        inputs = new Inputs(deployed, proposed);
        comparison = new Comparison(options);
        Pairing.of(deployedRules, proposedRules, options.only())
                .forEach(pair -> comparison.watch(pair, deployed, proposed, notes));
        for (String pojo : proposedRules.answeringPojos()) {
            notes.add("The POJO '" + pojo + "' is not run. Both sides get what it emitted at the time.");
        }
    }

    private OfflineNetwork offline(Rules rules, Lookups databases, Notes.Side side) {
        Lookups today = (Lookups.Query query, List<@Nullable Object> values) -> {
            side.askedToday(query.database());
            return databases.rows(query, values);
        };
        return new OfflineNetwork(
                rules, new JournaledLookups(answers, today, rules.classes(), UnaryOperator.identity()), side);
    }

    /** Adds to what the reports say. */
    public void note(String text) {
        notes.add(text);
    }

    /** @throws NetworkException if the rules hold too much, or the thread is interrupted */
    public void run() throws IOException {
        try (answers) {
            start();
            history.readEntries(stretch.first(), stretch.end(), this::apply);
            answers.moveTo(stretch.end());
            advanceTo(stretch.toMs() - 1);
        }
        comparison.finish(alerts);
        report(true);
    }

    private void start() {
        answers.moveTo(stretch.first());
        nowMs = stretch.startMs();
        if (nowMs == stretch.fromMs()) {
            comparison.start();
        }
        deployed.advanceTo(nowMs);
        proposed.advanceTo(nowMs);
        startedNs = System.nanoTime();
        comparingSinceNs = startedNs;
        report(false);
    }

    private void apply(long number, long timeMs, Entry entry) {
        if (!entry.movesClock()) {
            return;
        }
        answers.moveTo(number);
        advanceTo(timeMs);
        if (entry instanceof Entry.Events batch) {
            inputs.send(batch, afterEvent);
        } else if (entry instanceof Entry.Changed changed) {
            deployed.change(changed.query());
            proposed.change(changed.query());
        }
    }

    private void afterEvent() {
        if (++events % EVENTS_BETWEEN_CHECKS == 0) {
            check();
        }
    }

    /** Takes both sides through each timer on the way together, so that neither runs far ahead of the other. */
    private void advanceTo(long timeMs) {
        if (nowMs < stretch.fromMs() && timeMs >= stretch.fromMs()) {
            advanceTo(stretch.fromMs() - 1);
            comparison.start();
            comparingSinceNs = System.nanoTime();
            warmUpEvents = events;
        }
        while (nowMs < timeMs) {
            long dueMs = Math.clamp(Math.min(deployed.nextTimerMs(), proposed.nextTimerMs()), nowMs + 1, timeMs);
            nowMs = keepPace(dueMs);
            deployed.advanceTo(nowMs);
            proposed.advanceTo(nowMs);
            check();
        }
    }

    /** At a set pace, waits for this time or for one a little way towards it, and returns which. */
    private long keepPace(long timeMs) {
        double pace = options.pace();
        if (pace == ReplayOptions.FLAT_OUT || timeMs < stretch.fromMs()) {
            return timeMs;
        }
        long nextMs = Math.min(timeMs, nowMs + Math.max(1, (long) (LONGEST_WAIT_MS * pace)));
        long dueNs = comparingSinceNs + (long) ((nextMs - stretch.fromMs()) * 1e6 / pace);
        while (dueNs - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
            listener.idle();
            LockSupport.parkNanos(dueNs - System.nanoTime());
        }
        return nextMs;
    }

    /** The chores between events. */
    private void check() {
        comparison.settle(alerts);
        if (Thread.currentThread().isInterrupted()) {
            throw new NetworkException("The replay was interrupted.");
        }
        limits.forEach(StateLimit::check);
        if (System.nanoTime() - reportedNs >= REPORT_PERIOD_NS) {
            report(false);
        }
    }

    private void report(boolean done) {
        reportedNs = System.nanoTime();
        long before = nowMs < stretch.fromMs() ? events : warmUpEvents;
        listener.report(new ReplayReport(
                done,
                stretch.startMs(),
                stretch.fromMs(),
                stretch.toMs(),
                nowMs,
                before,
                events - before,
                TimeUnit.NANOSECONDS.toMillis(reportedNs - startedNs),
                comparison.counts(),
                notes.texts()));
    }
}

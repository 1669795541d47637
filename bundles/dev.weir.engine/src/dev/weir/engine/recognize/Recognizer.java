package dev.weir.engine.recognize;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.KeyTable;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.runtime.Stage;
import dev.weir.engine.source.Arrivals;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Recognize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * {@code match_recognize}. Every row advances all of its partition's attempts and starts new ones. A match is reported
 * as soon as it is complete, or with an interval, once that has passed since its first row.
 */
public final class Recognizer implements Stage, Reason.Source {
    private record Deadline(long dueMs, Object key) {}

    private final Recognize plan;
    private final int sourceSlot;
    private final Scope scope;
    private final Receiver out;
    private final Automaton automaton;
    private final Preference preference;
    private final Variables variables;
    private final Evaluator partitionKey;
    private final int historyDepth;
    private final KeyTable<Lane> lanes = new KeyTable<>();
    private final PriorityQueue<Deadline> deadlines = new PriorityQueue<>(Comparator.comparingLong(Deadline::dueMs));
    private final @Nullable Span interval;
    private final Timer timer;
    private final boolean silent;
    /** The matches that the latest row has completed. */
    private final List<Trail> complete = new ArrayList<>(0);

    private long rowCount;

    public Recognizer(Recognize plan, int sourceSlot, Scope scope, Receiver out) {
        this.plan = plan;
        this.sourceSlot = sourceSlot;
        this.scope = scope;
        this.out = out;
        automaton = scope.compiler().once("automaton", plan, () -> new Automaton(plan.pattern()));
        preference = new Preference(plan, automaton);
        variables = new Variables(plan, automaton, sourceSlot, scope);
        partitionKey = scope.compiler().key(plan.partitionBy());
        historyDepth = scope.compiler()
                .once(
                        "depth",
                        plan,
                        () -> plan.variables().stream()
                                .mapToInt(variable -> Arrivals.depth(plan, variable.slot()))
                                .max()
                                .orElse(0));
        interval = plan.interval() == null ? null : new Span(plan.interval(), scope);
        timer = scope.timer(this::onTimer);
        silent = scope.statement().plan().hint("iterate_only") != null;
    }

    @Override
    public void update(List<Row> inserted, List<Row> removed) {
        if (!removed.isEmpty()) {
            forget(removed);
        }
        emit(take(inserted));
    }

    /** Returns the results that are to go out at once. */
    private List<Row> take(List<Row> rows) {
        if (interval != null) {
            return advanceAndAwait(rows);
        }
        return rows.size() == 1 ? advanceAlone(rows.get(0)) : advanceTogether(rows);
    }

    private List<Row> advanceAlone(Row row) {
        Lane lane = lane(keyOf(row));
        advance(lane, row);
        List<Row> results = List.of();
        if (!complete.isEmpty()) {
            results = new ArrayList<>(1);
            report(lane, complete, results);
            complete.clear();
        }
        dropIfEmpty(lane);
        return results;
    }

    private List<Row> advanceAndAwait(List<Row> rows) {
        List<Row> results = new ArrayList<>(0);
        for (Row row : rows) {
            Lane lane = lane(keyOf(row));
            advance(lane, row);
            await(lane, results);
            complete.clear();
            dropIfEmpty(lane);
        }
        return results;
    }

    /** The matches that a batch completes compete with each other, so a greedy quantifier takes all that it can of it. */
    private List<Row> advanceTogether(List<Row> batch) {
        Map<Lane, List<Trail>> matches = new LinkedHashMap<>();
        for (Row row : batch) {
            Lane lane = lane(keyOf(row));
            advance(lane, row);
            matches.computeIfAbsent(lane, absent -> new ArrayList<>()).addAll(complete);
        }
        complete.clear();
        List<Row> results = new ArrayList<>();
        matches.forEach((lane, ofLane) -> {
            report(lane, ofLane, results);
            dropIfEmpty(lane);
        });
        return results;
    }

    private void report(Lane lane, List<Trail> matches, List<Row> results) {
        for (Trail match : measure(matches, results)) {
            lane.discardOpen(preference.skippedBy(match));
        }
    }

    private Lane lane(Object key) {
        Lane lane = lanes.get(key);
        if (lane == null) {
            lane = new Lane(key);
            lanes.add(lane);
        }
        return lane;
    }

    private void advance(Lane lane, Row row) {
        complete.clear();
        long number = rowCount++;
        if (historyDepth > 0) {
            lane.remember(row, historyDepth);
        }
        variables.show(row, lane);
        for (Trail trail = lane.takeOpen(); trail != null; trail = trail.unlink()) {
            for (int position : automaton.followers(trail.position())) {
                if (variables.accepts(trail, position, row)) {
                    branch(trail.then(row, position, number), lane);
                }
            }
        }
        for (int position : automaton.first()) {
            if (variables.accepts(null, position, row)) {
                branch(new Trail(row, position, number, scope.nowMs()), lane);
            }
        }
    }

    private void branch(Trail trail, Lane lane) {
        if (automaton.mayEnd(trail.position())) {
            complete.add(trail);
        }
        if (!automaton.isLast(trail.position())) {
            lane.open(trail);
        }
    }

    /** A match that is complete only after its interval comes out at once. */
    private void await(Lane lane, List<Row> results) {
        List<Trail> due = new ArrayList<>(0);
        for (Trail match : complete) {
            if (isDue(match)) {
                due.add(match);
            } else if (lane.await(match)) {
                deadlines.add(new Deadline(dueMs(match), lane.key()));
            }
        }
        setTimer();
        if (!due.isEmpty()) {
            reportDue(lane, due, results);
        }
        if (plan.orTerminated()) {
            reportDue(lane, lane.takeWaiting(match -> isOver(match, lane)), results);
        }
    }

    /**
     * Only waiting matches are skipped, and with {@code all matches} none. Open attempts go on, so a later row may still
     * make a longer match.
     */
    private void reportDue(Lane lane, List<Trail> due, List<Row> results) {
        List<Trail> reported = measure(due, results);
        if (!plan.allMatches()) {
            reported.forEach(match -> lane.waiting().removeIf(preference.skippedBy(match)));
        }
    }

    private boolean isDue(Trail match) {
        return dueMs(match) <= scope.nowMs();
    }

    private long dueMs(Trail match) {
        return Objects.requireNonNull(interval).after(match.beganMs());
    }

    /** Whether the match has reached the very end of the pattern, or no later row can make one from the same first row. */
    private boolean isOver(Trail match, Lane lane) {
        return automaton.isLast(match.position()) || !lane.hasOpenFrom(match.firstNumber());
    }

    private void onTimer() {
        List<Row> results = new ArrayList<>();
        while (!deadlines.isEmpty() && deadlines.element().dueMs() <= scope.nowMs()) {
            Lane lane = lanes.get(deadlines.remove().key());
            if (lane != null) {
                reportDue(lane, lane.takeWaiting(this::isDue), results);
                dropIfEmpty(lane);
            }
        }
        setTimer();
        emit(results);
    }

    private void setTimer() {
        if (!deadlines.isEmpty()
                && !(timer.isSet() && timer.dueMs() == deadlines.element().dueMs())) {
            timer.set(deadlines.element().dueMs());
        }
    }

    /** Adds a row for each match that is to be reported, and returns those matches. */
    private List<Trail> measure(List<Trail> matches, List<Row> results) {
        List<Trail> reported = preference.among(matches);
        for (Trail match : reported) {
            scope.guarded(() -> results.add(variables.measure(match)));
        }
        return reported;
    }

    /** A row that leaves the window takes with it the attempts that hold it, and the last of a partition its history. */
    private void forget(List<Row> removed) {
        for (Row row : removed) {
            Lane lane = lanes.get(keyOf(row));
            if (lane != null) {
                lane.discardOpen(trail -> trail.holds(row));
                if (!plan.partitionBy().isEmpty()) {
                    lane.forgetHistoryIfNewest(row);
                }
                dropIfEmpty(lane);
            }
        }
    }

    private Object keyOf(Row row) {
        scope.frame().slots[sourceSlot] = row;
        return partitionKey.require(scope.frame());
    }

    private void dropIfEmpty(Lane lane) {
        if (lane.isEmpty()) {
            lanes.remove(lane);
        }
    }

    private void emit(List<Row> results) {
        if (!results.isEmpty() && !silent) {
            out.update(results, List.of());
        }
    }

    @Override
    public void preload(List<Row> rows) {
        List<Row> results = take(rows);
        if (!results.isEmpty() && scope.runsInContext()) {
            scope.atStart(() -> emit(results));
        }
    }

    @Override
    public List<Row> contents() {
        return List.of();
    }

    @Override
    public void save(StateWriter writer) {
        writer.writeLong(rowCount);
        timer.save(writer);
        writer.writeEach(lanes.toList(), lane -> {
            writer.write(lane.key());
            lane.save(automaton, writer);
        });
        writer.writeEach(deadlines, deadline -> {
            writer.writeLong(deadline.dueMs());
            writer.write(deadline.key());
        });
    }

    @Override
    public void restore(StateReader in) {
        rowCount = in.readLong();
        timer.restore(in);
        in.readKeyed(key -> lane(key).restore(automaton, in));
        in.readEach(() -> deadlines.add(new Deadline(in.readLong(), in.readNonNull())));
    }

    @Override
    public void stop() {
        timer.stop();
    }

    @Override
    public Reason holdUp(Row event) {
        Lane lane = lanes.get(keyOf(event));
        if (lane != null && !lane.waiting().isEmpty()) {
            return new Reason("match_recognize", "a match is waiting for its interval" + Reason.timeLeft(timer, scope));
        }
        List<Integer> next = lane == null || lane.attempts(automaton).isEmpty()
                ? Arrays.stream(automaton.first()).boxed().toList()
                : lane.attempts(automaton).stream().map(Lane.Attempt::position).toList();
        return new Reason(
                "match_recognize",
                "waiting for "
                        + next.stream()
                                .map(position -> plan.variables()
                                        .get(automaton.at(position).variable())
                                        .name())
                                .distinct()
                                .collect(Collectors.joining(" or ")));
    }
}

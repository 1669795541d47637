package dev.weir.engine.recognize;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.runtime.Stage;
import dev.weir.engine.source.Arrivals;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Period;
import dev.weir.plan.Recognize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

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
    private final Variables variables;
    private final Evaluator partitionKey;
    private final int historyDepth;
    private final Map<Object, Lane> lanes = new LinkedHashMap<>();
    private final PriorityQueue<Deadline> deadlines = new PriorityQueue<>(Comparator.comparingLong(Deadline::dueMs));
    private final Timer timer;
    private final boolean silent;
    private long rowCount;

    public Recognizer(Recognize plan, int sourceSlot, Scope scope, Receiver out) {
        this.plan = plan;
        this.sourceSlot = sourceSlot;
        this.scope = scope;
        this.out = out;
        automaton = scope.compiler().once("automaton", plan, () -> new Automaton(plan.pattern()));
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
        timer = scope.timer(this::onTimer);
        silent = scope.statement().plan().hint("iterate_only") != null;
    }

    @Override
    public void update(List<Row> inserted, List<Row> removed) {
        forget(removed);
        List<Row> results = new ArrayList<>(0);
        for (Row row : inserted) {
            Lane lane = lanes.computeIfAbsent(keyOf(row), Lane::new);

            List<Trail> complete = advance(lane, row);
            if (plan.interval() == null) {
                measure(complete, results).forEach(match -> lane.discard(skippedBy(match)));
            } else {
                await(lane, complete, plan.interval(), results);
            }
            dropIfEmpty(lane);
        }
        emit(results);
    }

    private List<Trail> advance(Lane lane, Row row) {
        long number = rowCount++;
        if (historyDepth > 0) {
            if (lane.recent.size() == historyDepth) {
                lane.recent.removeOldest();
            }
            lane.recent.add(row);
        }
        List<Lane.Attempt> open = lane.attempts;
        List<Trail> complete = new ArrayList<>(0);
        lane.attempts = new ArrayList<>(open.size());
        for (Lane.Attempt attempt : open) {
            if (variables.accepts(attempt.trail(), attempt.position(), row, lane)) {
                branch(attempt.trail().then(row, attempt.position(), number), lane, complete);
            }
        }
        for (int position : automaton.first()) {
            if (variables.accepts(null, position, row, lane)) {
                branch(new Trail(row, position, number, number, scope.nowMs(), null), lane, complete);
            }
        }
        return complete;
    }

    private void branch(Trail trail, Lane lane, List<Trail> complete) {
        for (int follower : automaton.at(trail.position()).followers()) {
            if (follower == Automaton.END) {
                complete.add(trail);
            } else {
                lane.attempts.add(new Lane.Attempt(trail, follower));
            }
        }
    }

    /** A match that is complete only after its interval comes out at once. */
    private void await(Lane lane, List<Trail> complete, Period interval, List<Row> results) {
        for (Trail match : complete) {
            if (!isDue(match)) {
                if (lane.waiting.stream().noneMatch(other -> other.firstNumber() == match.firstNumber())) {
                    deadlines.add(new Deadline(new Span(interval, scope).after(match.beganMs()), lane.key));
                }
                lane.waiting.add(match);
            }
        }
        setTimer();
        reportDue(lane, complete.stream().filter(this::isDue).toList(), results);
        if (plan.orTerminated()) {
            reportDue(lane, lane.takeWaiting(match -> isOver(match, lane)), results);
        }
    }

    /** Only waiting matches are skipped. Open attempts go on, so a later row may still make a longer match. */
    private void reportDue(Lane lane, List<Trail> due, List<Row> results) {
        measure(due, results).forEach(match -> lane.waiting.removeIf(skippedBy(match)));
    }

    private boolean isDue(Trail match) {
        return new Span(Objects.requireNonNull(plan.interval()), scope).after(match.beganMs()) <= scope.nowMs();
    }

    /** Whether no later row can make a longer match from the same first row. */
    private static boolean isOver(Trail match, Lane lane) {
        return lane.attempts.stream().noneMatch(attempt -> attempt.trail().firstNumber() == match.firstNumber());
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
        if (!deadlines.isEmpty()) {
            timer.set(deadlines.element().dueMs());
        }
    }

    /** Adds a row for each match that is to be reported, and returns those matches. */
    private List<Trail> measure(List<Trail> complete, List<Row> results) {
        List<Trail> reported = plan.allMatches() ? complete : preferred(complete);
        reported.forEach(match -> scope.guarded(() -> results.add(variables.measure(match))));
        return reported;
    }

    private Predicate<Trail> skippedBy(Trail match) {
        return switch (plan.skip()) {
            case PAST_LAST_ROW -> other -> other.firstNumber() <= match.number();
            case TO_NEXT_ROW -> other -> other.firstNumber() <= match.firstNumber();
            case TO_CURRENT_ROW -> other -> false;
        };
    }

    /** The best match for each first row; when skipping past the last row, only those that do not overlap. */
    private List<Trail> preferred(List<Trail> complete) {
        if (complete.size() < 2) {
            return complete;
        }
        Comparator<Trail> preference =
                Comparator.comparing(this::greed, Arrays::compare).thenComparingLong(Trail::number);
        Map<Long, Trail> best = new TreeMap<>();
        complete.forEach(match -> best.merge(
                match.firstNumber(), match, (held, other) -> preference.compare(other, held) > 0 ? other : held));
        List<Trail> chosen = new ArrayList<>();
        for (Trail match : best.values()) {
            if (plan.skip() != Recognize.Skip.PAST_LAST_ROW
                    || chosen.isEmpty()
                    || match.firstNumber() > chosen.getLast().number()) {
                chosen.add(match);
            }
        }
        return chosen;
    }

    /** How well a match pleases each quantifier, from left to right. */
    private int[] greed(Trail match) {
        int[] score = new int[automaton.size()];
        match.steps()
                .forEach(step ->
                        score[step.position()] += automaton.at(step.position()).greed());
        return score;
    }

    /** A row that leaves the window takes with it the attempts that hold it, and the last of a partition its history. */
    private void forget(List<Row> removed) {
        for (Row row : removed) {
            Lane lane = lanes.get(keyOf(row));
            if (lane != null) {
                Set<Row> gone = Set.of(row);
                lane.attempts.removeIf(attempt -> attempt.trail().holdsAny(gone));
                if (!plan.partitionBy().isEmpty() && lane.isNewest(row)) {
                    lane.recent.drain();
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
            lanes.remove(lane.key);
        }
    }

    private void emit(List<Row> results) {
        if (!results.isEmpty() && !silent) {
            out.update(results, List.of());
        }
    }

    @Override
    public void preload(List<Row> rows) {
        rows.forEach(row -> advance(lanes.computeIfAbsent(keyOf(row), Lane::new), row));
    }

    @Override
    public List<Row> contents() {
        return List.of();
    }

    @Override
    public void save(StateWriter writer) {
        writer.writeLong(rowCount);
        timer.save(writer);
        writer.writeKeyed(lanes, lane -> lane.save(writer));
        writer.writeEach(deadlines, deadline -> {
            writer.writeLong(deadline.dueMs());
            writer.write(deadline.key());
        });
    }

    @Override
    public void restore(StateReader in) {
        rowCount = in.readLong();
        timer.restore(in);
        in.readKeyed(key -> lanes.computeIfAbsent(key, Lane::new).restore(in));
        in.readEach(() -> deadlines.add(new Deadline(in.readLong(), in.readNonNull())));
    }

    @Override
    public void stop() {
        timer.stop();
    }

    @Override
    public Reason holdUp(Row event) {
        Lane lane = lanes.get(keyOf(event));
        if (lane != null && !lane.waiting.isEmpty()) {
            return new Reason("match_recognize", "a match is waiting for its interval" + Reason.timeLeft(timer, scope));
        }
        List<Integer> next = lane == null || lane.attempts.isEmpty()
                ? automaton.first()
                : lane.attempts.stream().map(Lane.Attempt::position).toList();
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

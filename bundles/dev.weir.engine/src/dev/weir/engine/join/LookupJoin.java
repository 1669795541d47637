package dev.weir.engine.join;

import dev.weir.api.Row;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.Tuple;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.source.StreamRunner;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.store.Table;
import dev.weir.plan.Body;
import dev.weir.plan.Join;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code from} clause with database look-ups: joins the streams of events, and extends each result with what the
 * look-ups find for it. A result leaves with the rows that it came with, so aggregates stay right when the database
 * changes meanwhile.
 */
public final class LookupJoin implements Stateful {
    private final int width;
    private final List<LookupStep> lookups;
    private final Supplier<List<?>> held;
    private final Supplier<List<?>> passedOn;
    private final boolean holdsRows;
    private final boolean oneWay;
    private final boolean needsRemovals;
    private final boolean remembers;
    private final Map<Tuple, List<Tuple>> remembered = new LinkedHashMap<>();
    private final BiConsumer<List<?>, List<?>> out;

    public LookupJoin(Body.Select plan, Scope scope, BiConsumer<List<?>, List<?>> out) {
        this.out = out;
        Body.Select events = scope.compiler().once("events", plan, plan::withoutLookups);
        width = plan.streams().size();
        lookups = IntStream.range(events.streams().size(), width)
                .mapToObj(stream -> new LookupStep(plan, stream, scope))
                .toList();
        if (events.streams().size() == 1) {
            var stream = new StreamRunner(events.streams().getFirst(), scope, Subscription.Phase.MAIN, this::update);
            held = stream::contents;
            passedOn = stream::passedOn;
            oneWay = events.isUnidirectional();
            holdsRows = events.streams().getFirst().holdsRows() && !oneWay;
        } else {
            JoinRunner join = new JoinRunner(events, scope, this::update);
            held = join::contents;
            passedOn = held;
            oneWay = join.isOneWay();
            holdsRows = !oneWay;
        }
        needsRemovals = plan.needsRemovals() && !oneWay;
        // With a table or an outer join, the results that leave are not always those that came.
        remembers = holdsRows
                && needsRemovals
                && events.joins().stream().allMatch(join -> join.kind() == Join.Kind.INNER)
                && events.streams().stream().allMatch(stream -> Table.readBy(stream, scope) == null);
        scope.addPart(this, plan.streams(), plan.joins(), remembers ? "look-ups" : null);
    }

    /** Whether its results stay for a time, rather than pass through. */
    public boolean holdsRows() {
        return holdsRows;
    }

    /** Whether the results of each step stand by themselves. */
    public boolean isOneWay() {
        return oneWay;
    }

    /** Every result of the rows now held. */
    public List<Tuple> contents() {
        return entering(held.get());
    }

    /** Every result that has entered and not yet left. */
    public List<Tuple> passedOn() {
        return entering(passedOn.get());
    }

    private void update(List<?> inserted, List<?> removed) {
        List<Tuple> entered = entering(inserted);
        List<Tuple> left = needsRemovals ? leaving(removed) : List.of();
        if (!entered.isEmpty() || !left.isEmpty()) {
            out.accept(entered, left);
        }
    }

    private List<Tuple> entering(List<?> elements) {
        List<Tuple> results = new ArrayList<>();
        for (Object element : elements) {
            Tuple events = widened(element);
            results.addAll(remembers ? remembered.computeIfAbsent(events, this::lookUp) : lookUp(events));
        }
        return results;
    }

    private List<Tuple> leaving(List<?> elements) {
        List<Tuple> results = new ArrayList<>();
        for (Object element : elements) {
            Tuple events = widened(element);
            List<Tuple> earlier = remembered.remove(events);
            results.addAll(earlier != null ? earlier : lookUp(events));
        }
        return results;
    }

    /** A row or a join's result, with an empty place for each look-up. */
    private Tuple widened(Object element) {
        @Nullable Row[] rows = new Row[width];
        if (element instanceof Tuple tuple) {
            tuple.rows().toArray(rows);
        } else {
            rows[0] = (Row) element;
        }
        return new Tuple(rows);
    }

    private List<Tuple> lookUp(Tuple events) {
        List<Tuple> results = List.of(events);
        for (LookupStep lookup : lookups) {
            List<Tuple> extended = new ArrayList<>(1);
            results.forEach(result -> lookup.extend(result, extended));
            results = extended;
        }
        return results;
    }

    @Override
    public void save(StateWriter state) {
        state.writeEach(remembered.entrySet(), entry -> {
            entry.getKey().rows().forEach(state::write);
            state.writeEach(entry.getValue(), result -> result.rows().forEach(state::write));
        });
    }

    @Override
    public void restore(StateReader state) {
        state.readEach(() -> {
            List<Tuple> results = new ArrayList<>(1);
            remembered.put(readTuple(state), results);
            state.readEach(() -> results.add(readTuple(state)));
        });
    }

    private Tuple readTuple(StateReader state) {
        @Nullable Row[] rows = new Row[width];
        for (int stream = 0; stream < width; stream++) {
            rows[stream] = (Row) state.read();
        }
        return new Tuple(rows);
    }
}

package dev.weir.engine.source;

import dev.weir.api.Row;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.Key;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.runtime.Stage;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Body;
import dev.weir.plan.Stream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code #size} and its kin: a row of aggregates for each window group, which each change replaces. */
final class Statistics implements Stage {
    private static final class Summary {
        final Aggregator[] aggregates;

        @Nullable
        Row newest;

        @Nullable
        Row shown;

        Summary(Aggregator[] aggregates) {
            this.aggregates = aggregates;
        }
    }

    private record Change(List<Row> inserted, List<Row> removed) {}

    private final Stream.Statistics plan;
    private final int slot;
    private final boolean grouped;

    /** Whether it has a row before any event has come. */
    private final boolean startsAtZero;

    /** Whether an empty group can be forgotten, because nothing holds its last row and waits for that to leave. */
    private final boolean forgets;

    private final Scope scope;
    private final Receiver out;
    private final Evaluator key;
    private final Map<Object, Summary> summaries = new LinkedHashMap<>();

    Statistics(Stream stream, Stream.Statistics plan, boolean inSubquery, Scope scope, Receiver out) {
        this.plan = plan;
        this.scope = scope;
        this.out = out;
        slot = stream.source().slot();
        grouped = !stream.windows().groupBy().isEmpty() && plan.merged() == null;
        startsAtZero = !grouped && !inSubquery && isSize();
        forgets = !inSubquery
                && scope.statement().plan().body() instanceof Body.Select select
                && select.streams().size() == 1
                && !select.needsRemovals();
        key = scope.compiler().key(grouped ? stream.windows().groupBy() : List.of());
    }

    @Override
    public void update(List<Row> inserted, List<Row> removed) {
        if (!grouped) {
            update(summary(Key.NONE), inserted, removed);
            return;
        }
        Map<Summary, Change> changes = new LinkedHashMap<>(2);
        Function<Row, Change> changeOf = row ->
                changes.computeIfAbsent(summaryOf(row), summary -> new Change(new ArrayList<>(), new ArrayList<>()));
        inserted.forEach(row -> changeOf.apply(row).inserted().add(row));
        removed.forEach(row -> changeOf.apply(row).removed().add(row));
        changes.forEach((summary, change) -> {
            update(summary, change.inserted(), change.removed());
            if (forgets && !change.removed().isEmpty() && isEmpty(summary)) {
                scope.frame().slots[slot] = change.removed().getFirst();
                summaries.remove(key.require(scope.frame()));
            }
        });
    }

    private boolean isEmpty(Summary summary) {
        return IntStream.range(0, summary.aggregates.length)
                .allMatch(i -> plan.aggregates().get(i).kind() == AggregateCall.Kind.COUNT
                        ? summary.aggregates[i].longValue(scope.frame()) == 0
                        : !summary.aggregates[i].hasValue(scope.frame()));
    }

    private boolean isSize() {
        return plan.aggregates().stream().allMatch(call -> call.kind() == AggregateCall.Kind.COUNT);
    }

    private void update(Summary summary, List<Row> inserted, List<Row> removed) {
        Row before = shown(summary);
        inserted.forEach(row -> count(summary, row, Accumulator.ENTER));
        removed.forEach(row -> count(summary, row, Accumulator.LEAVE));
        if (inserted.size() == removed.size() && isSize()) {
            return; // The size has not changed.
        }
        summary.shown = null;
        out.update(List.of(shown(summary)), List.of(before));
    }

    @Override
    public void preload(List<Row> rows) {
        rows.forEach(row -> count(summaryOf(row), row, Accumulator.ENTER));
    }

    @Override
    public List<Row> contents() {
        return startsAtZero
                ? List.of(shown(summary(Key.NONE)))
                : summaries.values().stream().map(this::shown).toList();
    }

    private Summary summaryOf(Row row) {
        scope.frame().slots[slot] = row;
        Summary summary = summary(key.require(scope.frame()));
        if (summary.newest == null) {
            summary.newest = row; // So that the row which its first replaces has the group's keys.
        }
        return summary;
    }

    private Summary summary(Object groupKey) {
        return summaries.computeIfAbsent(
                groupKey,
                absent -> new Summary(
                        scope.compiler().aggregators(plan.aggregates()).get()));
    }

    private void count(Summary summary, Row row, int sign) {
        scope.frame().slots[slot] = row;
        scope.frame().element = row;
        scope.compiler().accumulator(plan.aggregates()).apply(scope.frame(), summary.aggregates, sign);
        if (sign > 0) {
            summary.newest = row;
        }
    }

    private Row shown(Summary summary) {
        if (summary.shown == null) {
            scope.frame().slots[slot] = summary.newest;
            scope.frame().group = summary.aggregates;
            summary.shown = (Row) scope.compiler().value(plan.row()).require(scope.frame());
        }
        return summary.shown;
    }

    @Override
    public void save(StateWriter writer) {
        writer.writeKeyed(summaries, summary -> {
            Aggregator.saveAll(summary.aggregates, writer);
            writer.write(summary.newest);
            writer.write(summary.shown);
        });
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(groupKey -> {
            Summary summary = summary(groupKey);
            Aggregator.restoreAll(summary.aggregates, in);
            summary.newest = (Row) in.read();
            summary.shown = (Row) in.read();
        });
    }
}

package dev.weir.engine.source;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Expr;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What {@code prior} reads: the last few rows to arrive. A row that stays in a window also remembers those that came
 * before it, so that {@code prior} gives the same answer when the row leaves.
 */
public final class Arrivals implements Receiver, History, Stateful {
    private final int depth;
    private final boolean bounded;

    /** As in Esper, a row that leaves a named window has none before it. */
    private final boolean forgetsAtOnce;

    private final Receiver out;
    private final Map<Row, List<Row>> before = new LinkedHashMap<>();
    /** Newest first. */
    private List<Row> latest = List.of();
    /** They are forgotten one step late, since a join builds its rows at the end of the step. */
    private List<Row> justLeft = List.of();

    private Arrivals(int depth, boolean bounded, boolean forgetsAtOnce, Receiver out) {
        this.forgetsAtOnce = forgetsAtOnce;
        this.depth = depth;
        this.bounded = bounded;
        this.out = out;
    }

    /** How many rows the statement's {@code prior} calls on this slot look at; 0 if it has none. */
    public static int depth(Object reader, int slot) {
        return Nodes.find(reader, Expr.Previous.class).stream()
                .filter(previous -> previous.kind() == Expr.Previous.Kind.PRIOR && previous.slot() == slot)
                .mapToInt(previous ->
                        ((Expr.Constant) previous.index()).value() instanceof Number index ? index.intValue() + 1 : 1)
                .max()
                .orElse(0);
    }

    /** The receiver to use in place of {@code out}, which is {@code out} itself if nothing calls {@code prior}. */
    static Receiver track(Stream stream, boolean bounded, Scope scope, Receiver out) {
        int depth = scope.compiler()
                .once("prior", stream, () -> depth(scope.statement().plan(), stream.slot()));
        if (depth == 0) {
            return out;
        }
        Arrivals arrivals = scope.addPart(
                new Arrivals(depth, bounded, stream.source() instanceof Source.Store, out),
                stream.source(),
                stream.windows(),
                "prior");
        scope.frame().arrivals[stream.slot()] = arrivals;
        return arrivals;
    }

    @Override
    public void update(List<Row> inserted, List<Row> removed) {
        justLeft.forEach(before::remove);
        for (Row row : inserted) {
            List<Row> next = new ArrayList<>(depth);
            next.add(row);
            next.addAll(latest.subList(0, Math.min(latest.size(), depth - 1)));
            latest = next;
            before.put(row, next);
        }
        if (forgetsAtOnce) {
            removed.forEach(before::remove);
        }
        justLeft = bounded ? removed : inserted;
        out.update(inserted, removed);
    }

    @Override
    public int size(Row current) {
        return upTo(current).size();
    }

    @Override
    public Row fromNewest(Row current, int index) {
        return upTo(current).get(index);
    }

    private List<Row> upTo(Row current) {
        return before.getOrDefault(current, bounded ? List.of() : latest);
    }

    @Override
    public void save(StateWriter writer) {
        writer.write(latest);
        writer.write(justLeft);
        writer.writeKeyed(before, writer::write);
    }

    @Override
    public void restore(StateReader in) {
        latest = in.readRows();
        justLeft = in.readRows();
        in.readKeyed(row -> before.put((Row) row, in.readRows()));
    }
}

package dev.weir.engine.recognize;

import dev.weir.api.Row;
import dev.weir.engine.eval.History;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Nodes;
import dev.weir.plan.Recognize;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates a {@code match_recognize}'s definitions and measures against the rows of an attempt. */
final class Variables implements History {
    private final Recognize plan;
    private final Automaton automaton;
    private final Scope scope;
    private final int sourceSlot;
    /** For each variable, the variables that its definition reads; only those are worth putting into the frame. */
    private final List<BitSet> reads;

    private final BitSet all = new BitSet();
    private RowQueue recent = new RowQueue();

    Variables(Recognize plan, Automaton automaton, int sourceSlot, Scope scope) {
        this.plan = plan;
        this.automaton = automaton;
        this.sourceSlot = sourceSlot;
        this.scope = scope;
        all.set(0, plan.variables().size());
        reads = scope.compiler()
                .once(
                        "reads",
                        plan,
                        () -> plan.variables().stream().map(this::readBy).toList());
        plan.variables().forEach(variable -> scope.frame().arrivals[variable.slot()] = this);
    }

    private BitSet readBy(Recognize.Variable reader) {
        BitSet slots = Exprs.slots(reader.definition());
        boolean hidden = Nodes.contains(reader.definition(), Expr.SubqueryResult.class::isInstance);
        BitSet variables = new BitSet();
        for (int i = 0; i < plan.variables().size(); i++) {
            Recognize.Variable other = plan.variables().get(i);
            variables.set(
                    i,
                    hidden
                            || other != reader && slots.get(other.slot())
                            || other.arraySlot() >= 0 && slots.get(other.arraySlot()));
        }
        return variables;
    }

    boolean accepts(@Nullable Trail trail, int position, Row row, Lane lane) {
        int index = automaton.at(position).variable();
        Recognize.Variable variable = plan.variables().get(index);
        bind(trail, reads.get(index));
        scope.frame().slots[variable.slot()] = row;
        scope.frame().slots[sourceSlot] = row;
        recent = lane.recent;
        return scope.holds(scope.compiler().condition(variable.definition()));
    }

    Row measure(Trail match) {
        bind(match, all);
        scope.frame().slots[sourceSlot] = match.row();
        return (Row) scope.compiler().value(plan.row()).require(scope.frame());
    }

    private void bind(@Nullable Trail trail, BitSet wanted) {
        if (wanted.isEmpty()) {
            return;
        }
        List<Trail> steps = trail == null ? List.of() : trail.steps();
        @Nullable Object[] slots = scope.frame().slots;
        wanted.stream().forEach(index -> {
            Recognize.Variable variable = plan.variables().get(index);
            Object[] rows = steps.stream()
                    .filter(step -> automaton.at(step.position()).variable() == index)
                    .map(Trail::row)
                    .toArray();
            slots[variable.slot()] = rows.length == 0 ? null : rows[rows.length - 1];
            if (variable.arraySlot() >= 0) {
                slots[variable.arraySlot()] = rows.length == 0 ? null : rows;
            }
        });
    }

    @Override
    public int size(Row current) {
        return recent.size();
    }

    @Override
    public Row fromNewest(Row current, int index) {
        return recent.get(recent.size() - 1 - index);
    }
}

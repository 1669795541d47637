package dev.weir.engine.recognize;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.History;
import dev.weir.engine.rows.Key;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Nodes;
import dev.weir.plan.Recognize;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Evaluates a {@code match_recognize}'s definitions and measures against the rows of an attempt. */
final class Variables implements History {
    /** @param reads the variables that the definition reads; only those are worth putting into the frame */
    private record Step(int variable, int slot, Condition definition, int[] reads) {}

    private final Recognize plan;

    private final Scope scope;
    private final int sourceSlot;
    private final Step[] steps;
    private final Evaluator measures;
    private final int[] all;
    private Lane lane = new Lane(Key.NONE);

    Variables(Recognize plan, Automaton automaton, int sourceSlot, Scope scope) {
        this.plan = plan;

        this.sourceSlot = sourceSlot;
        this.scope = scope;
        all = IntStream.range(0, plan.variables().size()).toArray();
        steps = scope.compiler()
                .once(
                        "steps",
                        plan,
                        () -> IntStream.range(0, automaton.size())
                                .mapToObj(
                                        position -> step(automaton.at(position).variable()))
                                .toArray(Step[]::new));
        measures = scope.compiler().value(plan.row());
        plan.variables().forEach(variable -> scope.frame().arrivals[variable.slot()] = this);
    }

    private Step step(int index) {
        Recognize.Variable variable = plan.variables().get(index);
        return new Step(
                index,
                variable.slot(),
                scope.compiler().condition(variable.definition()),
                readBy(variable).stream().toArray());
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

    /** Sets the row that {@link #accepts} is about to be asked about. */
    void show(Row row, Lane itsLane) {
        scope.frame().slots[sourceSlot] = row;
        lane = itsLane;
    }

    boolean accepts(@Nullable Trail trail, int position, Row row) {
        Step step = steps[position];
        if (step.definition() == Condition.ALWAYS) {
            return true;
        }
        bind(trail, step.reads());
        scope.frame().slots[step.slot()] = row;
        return scope.holds(step.definition());
    }

    Row measure(Trail match) {
        bind(match, all);
        scope.frame().slots[sourceSlot] = match.row();
        return (Row) measures.require(scope.frame());
    }

    private void bind(@Nullable Trail trail, int[] wanted) {
        @Nullable Object[] slots = scope.frame().slots;
        for (int index : wanted) {
            Recognize.Variable variable = plan.variables().get(index);
            Trail last = lastOf(index, trail);
            slots[variable.slot()] = last == null ? null : last.row();
            if (variable.arraySlot() >= 0) {
                slots[variable.arraySlot()] = last == null ? null : rowsOf(index, last);
            }
        }
    }

    private @Nullable Trail lastOf(int variable, @Nullable Trail trail) {
        Trail at = trail;
        while (at != null && steps[at.position()].variable() != variable) {
            at = at.before();
        }
        return at;
    }

    /** Oldest first. */
    private Object[] rowsOf(int variable, Trail last) {
        int count = 0;
        for (Trail at = last; at != null; at = lastOf(variable, at.before())) {
            count++;
        }
        Object[] rows = new Object[count];
        for (Trail at = last; at != null; at = lastOf(variable, at.before())) {
            rows[--count] = at.row();
        }
        return rows;
    }

    @Override
    public int size(Row current) {
        return lane.historySize();
    }

    @Override
    public Row fromNewest(Row current, int index) {
        return lane.fromNewest(index);
    }
}

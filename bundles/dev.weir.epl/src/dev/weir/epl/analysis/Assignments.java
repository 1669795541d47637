package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.IndexStep;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.SetItem;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Assignment;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.Update;
import dev.weir.plan.library.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The items of a {@code set} clause. */
final class Assignments {
    private Assignments() {}

    static Assignment.ToVariable toVariable(SetItem item, Scope scope) {
        StatementState state = scope.state();
        Expression value = valueOf(item);
        Expression target = indexed(item) == null ? item.getTarget() : ((Chain) item.getTarget()).getHead();
        String name = ColumnNames.of(target);
        Range range = Nodes.range(item.getTarget());
        if (!(state.find(name) instanceof Declared.Variable variable)
                || !(target instanceof Name)
                || item.getTarget() instanceof Chain chain && chain.getSteps().size() > 1) {
            state.declarations().passOverIfFailed(name);
            throw Rejection.unknown(
                    range,
                    EplCode.UNKNOWN_VARIABLE,
                    "There is no variable '" + name + "'.",
                    name,
                    state.declarations().names(Declared.Variable.class),
                    "Declare it with 'create variable'.");
        }
        state.use(target, "name", variable.symbol());
        ContextUse.checkVisible(variable, range, state);
        if (variable.constant()) {
            throw Rejection.of(
                    range,
                    EplCode.READ_ONLY,
                    "'" + name + "' is a constant. To change it, remove 'constant' from its declaration.");
        }
        return new Assignment.ToVariable(
                name,
                indexed(item) == null
                        ? Expressions.as(variable.value().type(), value, scope.in("'set'"))
                        : withItem(variable.value(), item, scope.in("'set'")));
    }

    /**
     * Changes to a stored row, each of which sees those before it. A bare name means the row's own property before the trigger's.
     *
     * @param outer has the trigger but not the row
     */
    static Update update(List<SetItem> items, Declared.Rows target, Binding row, Scope outer) {
        Expr.Slot initial = new Expr.Slot(outer.state().newSlot(), target.type());
        return update(items, target, row, initial, outer.with(List.of(row, Binding.local("initial", initial))));
    }

    /** Changes to an event, all of which read it as it arrived. */
    static Update updateEvent(List<SetItem> items, Declared.Rows target, Binding row, Scope outer) {
        Expr.Slot initial = new Expr.Slot(outer.state().newSlot(), target.type());
        return update(
                items,
                target,
                row,
                initial,
                outer.with(List.of(Binding.event(row.symbol(), initial), Binding.local("initial", initial))));
    }

    private static Update update(
            List<SetItem> items, Declared.Rows target, Binding row, Expr.Slot initial, Scope scope) {
        List<Assignment> assignments = new ArrayList<>();
        List<Integer> resets = new ArrayList<>();
        for (SetItem item : items) {
            if (target instanceof Declared.Table table && isReset(item)) {
                resets.addAll(resetColumns((Chain) item.getTarget(), table, row));
            } else {
                assignments.add(toColumn(item, target, row, scope.in("'set'")));
            }
        }
        return new Update(List.copyOf(assignments), initial.slot(), resets.isEmpty() ? null : List.copyOf(resets));
    }

    static boolean isReset(SetItem item) {
        return item.getValue() == null
                && item.getTarget() instanceof Chain chain
                && chain.getSteps().getLast() instanceof MemberStep last
                && last.getArguments() != null
                && last.getName().equalsIgnoreCase("reset");
    }

    /** {@code column.reset()}, or {@code row.reset()} for all its aggregates. */
    private static List<Integer> resetColumns(Chain written, Declared.Table table, Binding row) {
        String name = ColumnNames.of(written).replaceFirst("(?i)\\.reset\\(\\)$", "");
        if (name.equals(row.name())) {
            return List.copyOf(table.aggregates().keySet());
        }
        int column =
                table.type().indexOf(name.startsWith(row.name() + ".") ? name.substring(name.indexOf('.') + 1) : name);
        if (!table.aggregates().containsKey(column)) {
            throw Rejection.of(
                    written,
                    EplCode.INVALID_TABLE_USE,
                    "'reset()' empties an aggregate column, or all of a row's. Name one, or the row.");
        }
        return List.of(column);
    }

    private static Assignment toColumn(SetItem item, Declared.Rows target, Binding row, Scope scope) {
        Expression value = valueOf(item);
        String name = Expressions.word(item.getTarget());
        if (name != null && row.column(name) < 0 && scope.state().find(name) instanceof Declared.Variable) {
            return toVariable(item, scope);
        }
        Expr written = Expressions.of(
                item.getTarget(), name == null ? scope.with(row) : scope.root().with(row));
        if (written instanceof Expr.Call lookUp
                && !lookUp.arguments().isEmpty()
                && lookUp.arguments().getFirst() instanceof Expr.Field whole
                && whole.event().equals(row.value())) {
            if (indexed(item) != null) {
                return new Assignment.ToColumn(
                        whole.column(),
                        Inserts.fitted(target, whole.column(), withItem(whole, item, scope), value, scope));
            }
            if (lookUp.function() == Builtin.PROPERTY && whole.type().equals(JavaType.MAP)) {
                return new Assignment.ToColumn(
                        whole.column(),
                        Terms.callStatic(
                                Lists.class,
                                "withEntry",
                                JavaType.MAP,
                                whole,
                                lookUp.arguments().getLast(),
                                Expressions.as(Scalar.OBJECT, value, scope)));
            }
        }
        if (!(written instanceof Expr.Field field) || !field.event().equals(row.value())) {
            throw Rejection.of(
                    item.getTarget(),
                    EplCode.READ_ONLY,
                    "Only a whole property of '" + target.type().name()
                            + "' can be set. Give it a new value as a whole.");
        }
        return new Assignment.ToColumn(
                field.column(),
                Inserts.fitted(target, field.column(), Expressions.of(value, scope, field.type()), value, scope));
    }

    /** The index, if the target ends in one. */
    private static @Nullable Expression indexed(SetItem item) {
        return item.getTarget() instanceof Chain chain
                        && chain.getSteps().getLast() instanceof IndexStep step
                        && step.getIndexes().size() == 1
                ? step.getIndexes().getFirst()
                : null;
    }

    /** Arrays are shared, so setting an item makes a copy. */
    private static Expr withItem(Expr array, SetItem item, Scope scope) {
        if (!(array.type() instanceof ArrayType type)) {
            throw Expressions.mismatch(item.getTarget(), "an array", array.type());
        }
        return Terms.callStatic(
                Lists.class,
                "withItem",
                type,
                array,
                Expressions.as(Scalar.INT, Objects.requireNonNull(indexed(item)), scope),
                Expressions.as(type.element(), item.getValue(), scope));
    }

    private static Expression valueOf(SetItem item) {
        if (item.getValue() == null) {
            throw Rejection.of(item, EplCode.SYNTAX, "Expected '=' and a value after this.");
        }
        return item.getValue();
    }
}

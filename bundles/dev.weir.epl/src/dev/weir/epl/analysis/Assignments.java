package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.IndexStep;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.SetItem;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Assignment;
import dev.weir.plan.Expr;
import dev.weir.plan.Update;
import dev.weir.plan.library.Lists;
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
     * Changes to a row. A bare name means the row's own property before the trigger's.
     *
     * @param outer has the trigger but not the row
     */
    static Update update(List<SetItem> items, Declared.Rows target, Binding row, Scope outer) {
        int initial = outer.state().newSlot();
        Scope scope = outer.with(List.of(row, Binding.local("initial", new Expr.Slot(initial, target.type()))))
                .in("'set'");
        return new Update(
                items.stream().map(item -> toColumn(item, target, row, scope)).toList(), initial);
    }

    private static Assignment toColumn(SetItem item, Declared.Rows target, Binding row, Scope scope) {
        Expression value = valueOf(item);
        String name = Expressions.word(item.getTarget());
        if (name != null && row.column(name) < 0 && scope.state().find(name) instanceof Declared.Variable) {
            return toVariable(item, scope);
        }
        if (indexed(item) != null
                && Expressions.of(item.getTarget(), scope.with(row)) instanceof Expr.Call element
                && element.arguments().getFirst() instanceof Expr.Field array
                && array.event().equals(row.value())) {
            return new Assignment.ToColumn(
                    array.column(), Inserts.fitted(target, array.column(), withItem(array, item, scope), value, scope));
        }
        if (!(Expressions.of(item.getTarget(), scope.root().with(row)) instanceof Expr.Field field)
                || !field.event().equals(row.value())) {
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

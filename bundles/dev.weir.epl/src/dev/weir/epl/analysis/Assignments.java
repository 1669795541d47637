package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.SetItem;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Assignment;
import dev.weir.plan.Expr;
import dev.weir.plan.Update;
import java.util.List;
import java.util.Objects;

/** The items of a {@code set} clause. */
final class Assignments {
    private Assignments() {}

    static Assignment.ToVariable toVariable(SetItem item, Scope scope) {
        StatementState state = scope.state();
        Expression value = valueOf(item);
        String name = Objects.requireNonNullElse(Expressions.word(item.getTarget()), ColumnNames.of(item.getTarget()));
        Range range = Nodes.range(item.getTarget());
        if (!(state.find(name) instanceof Declared.Variable variable) || !(item.getTarget() instanceof Name)) {
            state.declarations().passOverIfFailed(name);
            throw Rejection.unknown(
                    range,
                    EplCode.UNKNOWN_VARIABLE,
                    "There is no variable '" + name + "'.",
                    name,
                    state.declarations().names(Declared.Variable.class),
                    "Declare it with 'create variable'.");
        }
        state.use(item.getTarget(), "name", variable.symbol());
        ContextUse.checkVisible(variable, range, state);
        if (variable.constant()) {
            throw Rejection.of(
                    range,
                    EplCode.READ_ONLY,
                    "'" + name + "' is a constant. To change it, remove 'constant' from its declaration.");
        }
        return new Assignment.ToVariable(name, Expressions.as(variable.value().type(), value, scope.in("'set'")));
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

    private static Expression valueOf(SetItem item) {
        if (item.getValue() == null) {
            throw Rejection.of(item, EplCode.SYNTAX, "Expected '=' and a value after this.");
        }
        return item.getValue();
    }
}

package dev.weir.engine.select;

import dev.weir.api.JavaType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.Tuple;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Nodes;
import dev.weir.plan.OutputRate;
import dev.weir.plan.Selection;
import dev.weir.plan.Shape;
import dev.weir.plan.Statement;
import dev.weir.plan.Stream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a statement's result as it stands, as a query on its windows and aggregates would. It changes nothing. */
public final class CurrentRows {
    private CurrentRows() {}

    /** Why the statement has no result to read, and what to do about it. */
    public static Optional<String> obstacle(Statement statement) {
        return switch (statement.body()) {
            case Body.CreateWindow window -> Optional.empty();
            case Body.CreateTable table -> Optional.empty();
            case Body.Select select -> Optional.ofNullable(obstacle(select));
            default -> Optional.of("only a select, a named window and a table have them");
        };
    }

    private static @Nullable String obstacle(Body.Select plan) {
        Selection selection = plan.selection();
        OutputRate rate = plan.rate();
        if (Nodes.contains(plan, Expr.Previous.class::isInstance)) {
            return "prev and prior look back from an event as it arrives. Insert its rows into a window, and read that";
        }
        if (plan.intoTable() != null) {
            return "its aggregates are in table '" + plan.intoTable().table() + "'. Read that";
        }
        if (rate != null && !selection.aggregates().isEmpty() && OutputPolicy.isLate(rate, selection, plan.shape())) {
            return "it counts its events only when it puts them out. Write 'output snapshot', or leave 'output' out";
        }
        if (holdsOnlyGroups(plan) && !keysAreColumns(plan)) {
            return "it keeps no events to show its groups by. Give it a window, or aggregate 'into table'";
        }
        return null;
    }

    /** For an operator of one stream that keeps its own window and groups, and has no {@link Selector}. */
    public static List<Row> of(Body.Select plan, Groups groups, List<Row> held, Scope scope) {
        Binding binding = new Binding(scope, plan.streams().getFirst().slot());
        Condition where = scope.compiler().condition(plan.where());
        Selector selector = new Selector(plan.selection(), plan.shape(), false, binding, groups, scope);
        return of(plan, selector, groups, binding.filter(held, where, true), scope);
    }

    /** For a join of two streams without aggregates, from pairs of held rows among which are all that match. */
    public static List<Row> ofPairs(Body.Select plan, List<Tuple> pairs, Scope scope) {
        Binding binding = new Binding(
                scope,
                plan.streams().getFirst().slot(),
                plan.streams().getLast().slot());
        Groups none = new Groups(List.of(), false, scope);
        Selector selector = new Selector(plan.selection(), plan.shape(), false, binding, none, scope);
        List<?> joined = binding.filter(
                pairs, scope.compiler().condition(plan.joins().getFirst().on()), true);
        return of(plan, selector, none, binding.filter(joined, scope.compiler().condition(plan.where()), true), scope);
    }

    /** @param held what the {@code from} clause holds and {@code where} lets through */
    static List<Row> of(Body.Select plan, Selector selector, Groups groups, List<?> held, Scope scope) {
        List<?> elements = holdsOnlyGroups(plan)
                ? groups.keys().stream().map(key -> standIn(key, plan, scope)).toList()
                : held;
        return new Outlet(plan.selection(), null, scope).finish(selector.snapshot(elements).inserted);
    }

    private static boolean holdsOnlyGroups(Body.Select plan) {
        return plan.shape() == Shape.GROUPS
                && plan.streams().size() == 1
                && !plan.streams().getFirst().holdsRows();
    }

    private static boolean keysAreColumns(Body.Select plan) {
        int slot = plan.streams().getFirst().slot();
        return !plan.selection().aggregates().isEmpty()
                && plan.selection().groupBy().stream()
                        .allMatch(key -> key instanceof Expr.Field(Expr.Slot event, int column)
                                && event.slot() == slot
                                && (key.type() instanceof Scalar || key.type() instanceof JavaType));
    }

    /** An event with nothing but a group's keys, which is all that the group's row reads of its events. */
    private static Row standIn(Object key, Body.Select plan, Scope scope) {
        Stream stream = plan.streams().getFirst();
        List<Expr> columns = plan.selection().groupBy();
        BaseRow row = scope.compiler().rows(stream.type()).newRow();
        for (int i = 0; i < columns.size(); i++) {
            Object value =
                    columns.size() == 1 ? Key.valueOf(key) : ((Key) key).parts().get(i);
            row.set(((Expr.Field) columns.get(i)).column(), value);
        }
        return row;
    }
}

package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.RetainClause;
import dev.weir.epl.ast.RetainOption;
import dev.weir.epl.ast.TimePeriod;
import dev.weir.plan.Expr;
import dev.weir.plan.Period;
import dev.weir.plan.SortKey;
import dev.weir.plan.Window;
import dev.weir.plan.Windows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The {@code RETAIN} clause, as the windows that it stands for. */
final class Retains {
    private final RetainClause node;
    private final Scope scope;
    private final Map<String, RetainOption> options = new HashMap<>();

    private Retains(RetainClause node, Scope scope) {
        this.node = node;
        this.scope = scope.in("'retain'");
    }

    static Windows of(RetainClause node, Windows written, Scope scope) {
        if (!written.equals(Windows.NONE)) {
            throw Rejection.of(
                    node, EplCode.INVALID_WINDOW, "This stream already has a window. Use either RETAIN or '#'.");
        }
        return new Retains(node, scope).analyze();
    }

    private Windows analyze() {
        for (RetainOption option : node.getOptions()) {
            String kind = option.getKind().equals("smallest") ? "largest" : option.getKind();
            if (options.put(kind, option) != null) {
                throw Rejection.of(
                        option, EplCode.INVALID_WINDOW, "RETAIN already has a clause of this kind. Merge the two.");
            }
        }
        Window base = base();
        RetainOption extremes = options.get("largest");
        List<Window> stack = new ArrayList<>(List.of(extremes == null ? base : top(base, extremes)));
        if (options.containsKey("unique")) {
            stack.remove(new Window.KeepAll());
            stack.addFirst(new Window.Unique(keys("unique")));
        }
        return new Windows(keys("partition"), List.copyOf(stack), false);
    }

    private Window base() {
        RetainOption based = options.get("based");
        boolean timed = node.getSize() instanceof TimePeriod;
        if (based != null && (!timed || based.getKeys().size() > 1)) {
            throw Rejection.of(
                    based, EplCode.INVALID_WINDOW, "BASED ON goes with a period, as in RETAIN 10 SECONDS BASED ON ts.");
        }
        if (node.isAll()) {
            return new Window.KeepAll();
        }
        if (timed == node.isEvents()) {
            throw Rejection.of(
                    node.getSize(),
                    EplCode.INVALID_WINDOW,
                    "RETAIN takes a count or a period. Write one such as 5 EVENTS or 10 SECONDS.");
        }
        if (!timed) {
            Expr size = DataWindows.size(node.getSize(), scope);
            return node.isBatch() ? new Window.LengthBatch(size) : new Window.Length(size);
        }
        Period period = DataWindows.period(node.getSize(), scope);
        if (based == null) {
            return node.isBatch() ? new Window.TimeBatch(period, null, false, false) : new Window.Time(period);
        }
        Expr timestamp = DataWindows.timestamp(based.getKeys().getFirst(), scope);
        return node.isBatch()
                ? new Window.ExternallyTimedBatch(timestamp, period, null)
                : new Window.ExternallyTimed(timestamp, period);
    }

    private Window top(Window base, RetainOption option) {
        List<SortKey> order = option.getKeys().stream()
                .map(key -> Call.sortKey(key, option.getKind().equals("largest"), scope))
                .toList();
        if (option.getSize() == null && base instanceof Window.Length length) {
            return new Window.Sort(length.size(), order);
        }
        Expr size = option.getSize() == null ? Expr.Constant.of(1) : DataWindows.size(option.getSize(), scope);
        return base instanceof Window.KeepAll ? new Window.Sort(size, order) : new Window.Top(base, size, order);
    }

    private List<Expr> keys(String kind) {
        RetainOption option = options.get(kind);
        return option == null ? List.of() : Expressions.all(option.getKeys(), scope);
    }
}

package dev.weir.epl.advice;

import dev.weir.epl.Range;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.Conjunction;
import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.epl.format.TextEdit;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.Join;
import dev.weir.plan.Node;
import dev.weir.plan.Source;
import dev.weir.plan.Window;
import dev.weir.plan.Windows;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Conditions in {@code where} that look at one event only, and so could stand in its stream's filter. */
final class WherePlacement {
    private WherePlacement() {}

    static void inspect(Query query) {
        Expression where = query.syntax().getWhere();
        if (where == null || query.plan().joins().stream().anyMatch(join -> join.kind() != Join.Kind.INNER)) {
            return;
        }
        List<Expression> conditions = where instanceof Conjunction all ? all.getOperands() : List.of(where);
        List<StreamSpec> specs = query.specs();
        for (Expression condition : conditions) {
            Expr meaning = query.subject().meaning(condition).orElse(null);
            if (meaning == null || !Plans.all(meaning).allMatch(WherePlacement::dependsOnlyOnEvent)) {
                continue;
            }
            for (int i = 0; i < specs.size(); i++) {
                var stream = query.plan().streams().get(i);
                if (Plans.slots(meaning).equals(Set.of(stream.slot()))
                        && stream.source() instanceof Source.Events
                        && specs.get(i).getSource() instanceof EventFilter filter
                        && filter.getContained().isEmpty()) {
                    inspect(query, condition, meaning, filter, stream.windows());
                }
            }
        }
    }

    private static void inspect(Query query, Expression condition, Expr meaning, EventFilter filter, Windows windows) {
        Subject subject = query.subject();
        if (Plans.all(query.plan()).anyMatch(Expr.Previous.class::isInstance)) {
            return;
        }
        if (windows.groupBy().isEmpty() && windows.stack().stream().anyMatch(WherePlacement::countsEvents)) {
            subject.report(
                    AdviceCode.WHERE_AFTER_WINDOW,
                    condition,
                    ("%s is tested after the window, so events that fail it still take up places there. To count only"
                                    + " events that pass, move it into %s(…); that changes the answer.")
                            .formatted(subject.quote(condition), filter.getType()));
        } else if (keepsAnswer(query, windows)
                && !widensProperty(meaning)
                && (!windows.stack().isEmpty() || isIndexable(meaning))) {
            subject.report(
                    AdviceCode.WHERE_BELONGS_IN_FILTER,
                    Nodes.range(condition),
                    "Move %s into the filter %s(…). The answer is the same, and events that fail it never reach %s."
                            .formatted(
                                    subject.quote(condition),
                                    filter.getType(),
                                    windows.stack().isEmpty() ? "the statement" : "the window"),
                    removal(subject, condition)
                            .map(removal -> new Advice.Fix(
                                    "Move the condition into the filter",
                                    List.of(addition(filter, subject.text(condition)), removal))));
        }
    }

    /** Each event's stay must not depend on the others, and nothing may notice an event that {@code where} drops. */
    private static boolean keepsAnswer(Query query, Windows windows) {
        return windows.stack().stream()
                        .allMatch(window -> window instanceof Window.Time || window instanceof Window.KeepAll)
                && query.plan().rate() == null
                && !query.subject().plan().drop()
                && query.plan().streams().stream().noneMatch(stream -> stream.unidirectional());
    }

    /** A filter compares a property in its own type, and so refuses {@code qty > 1.5} for an int. */
    private static boolean widensProperty(Expr condition) {
        return Plans.all(condition)
                .filter(node -> node instanceof Expr.Comparison || node instanceof Expr.Quantified)
                .map(test -> Plans.children(test)
                        .filter(side -> !(side instanceof Expr.Constant))
                        .toList())
                .anyMatch(varying -> varying.size() == 1
                        && varying.getFirst() instanceof Expr.Convert widened
                        && widened.value() instanceof Expr.Field);
    }

    private static boolean countsEvents(Window window) {
        return !Plans.holdsOneEvent(window)
                && (window instanceof Window.Length
                        || window instanceof Window.LengthBatch
                        || window instanceof Window.FirstLength
                        || window instanceof Window.TimeLengthBatch
                        || window instanceof Window.Sort
                        || window instanceof Window.Rank
                        || window instanceof Window.Top);
    }

    private static boolean dependsOnlyOnEvent(Node node) {
        return node instanceof Expr.Call call
                ? call.function() != Builtin.CURRENT_TIMESTAMP && call.function() != Builtin.ISTREAM
                : node instanceof Expr.Condition
                        || node instanceof Expr.Constant
                        || node instanceof Expr.Slot
                        || node instanceof Expr.Field
                        || node instanceof Expr.Arithmetic
                        || node instanceof Expr.Convert;
    }

    /** One property against constants. */
    private static boolean isIndexable(Expr condition) {
        List<Expr> variable = Plans.children(condition)
                .map(operand -> Plans.unconverted((Expr) operand))
                .filter(operand -> !(operand instanceof Expr.Constant))
                .toList();
        return (condition instanceof Expr.Comparison
                        || condition instanceof Expr.Range
                        || condition instanceof Expr.Quantified)
                && variable.size() == 1
                && variable.getFirst() instanceof Expr.Field;
    }

    private static TextEdit addition(EventFilter filter, String condition) {
        Arguments existing = filter.getArguments();
        if (existing == null) {
            return TextEdit.insert(Nodes.range(filter).end(), "(" + condition + ")");
        }
        return existing.getItems().isEmpty()
                ? TextEdit.insert(Nodes.range(existing).offset() + 1, condition)
                : TextEdit.insert(Nodes.range(existing.getItems().getLast()).end(), ", " + condition);
    }

    private static Optional<TextEdit> removal(Subject subject, Expression condition) {
        Range range = Nodes.range(condition);
        if (!(condition.eContainer() instanceof Conjunction all)) {
            return subject.deleteBackFrom(subject.keywordBefore("where", condition), range.end());
        }
        int index = all.getOperands().indexOf(condition);
        return index == 0
                ? subject.delete(
                        range.offset(), Nodes.range(all.getOperands().get(1)).offset())
                : subject.delete(Nodes.range(all.getOperands().get(index - 1)).end(), range.end());
    }
}

package dev.weir.epl.advice;

import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.plan.Expr;
import org.eclipse.emf.ecore.EObject;

/** Aggregates that cover more events than they seem to, and columns that undo a {@code group by}. */
final class Aggregation {
    private Aggregation() {}

    static void inspect(Query query, Lifetimes lifetimes) {
        if (query.plan().selection().aggregates().isEmpty() || query.plan().intoTable() != null) {
            return;
        }
        if (!lifetimes.ends(query.subject())) {
            query.plainStream()
                    .filter(stream -> stream.windows().stack().isEmpty())
                    .ifPresent(stream -> withoutWindow(query, stream.type().name()));
        }
        if (!query.syntax().getGroupBy().isEmpty() && !query.hasGroupingLevels()) {
            query.syntax().getItems().stream()
                    .filter(item -> !query.isPerGroup(item))
                    .forEach(item -> outsideGroupBy(query, item));
        }
    }

    private static void withoutWindow(Query query, String type) {
        Subject subject = query.subject();
        subject.all(Name.class)
                .filter(call ->
                        !call.getName().matches("(?i).*ever|rate|leaving") && enclosingQuery(call) == query.syntax())
                .filter(call -> call.getArguments() != null
                        && subject.meaning(call)
                                .filter(Expr.Aggregate.class::isInstance)
                                .isPresent())
                .findFirst()
                .ifPresent(call -> subject.report(
                        AdviceCode.AGGREGATE_WITHOUT_WINDOW,
                        call,
                        "%s has no window, so %s covers every event since deployment. For recent ones, write %s#time(1 min)."
                                .formatted(type, subject.quote(call), type)));
    }

    private static void outsideGroupBy(Query query, SelectItem item) {
        query.subject()
                .report(
                        AdviceCode.COLUMN_OUTSIDE_GROUP_BY,
                        item.getValue(),
                        ("%s is neither grouped nor aggregated, so there is a row for each event rather than for each group."
                                        + " Add it to group by, or use an aggregate such as last(…).")
                                .formatted(query.subject().quote(item.getValue())));
    }

    private static EObject enclosingQuery(EObject element) {
        return element instanceof SelectQuery || element.eContainer() == null
                ? element
                : enclosingQuery(element.eContainer());
    }
}

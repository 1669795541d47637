package dev.weir.epl.advice;

import dev.weir.epl.Range;
import dev.weir.epl.ast.ContainedSpec;
import dev.weir.epl.ast.OrderItem;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.InsertInto;
import dev.weir.plan.Selection;
import dev.weir.plan.Window;
import java.util.List;

/** An {@code order by} sorts the rows of one output, so it does nothing where each output is a single row. */
final class IdleOrderBy {
    private IdleOrderBy() {}

    static void inspect(Query query) {
        List<OrderItem> keys = query.syntax().getOrderBy();
        if (keys.isEmpty() || !putsOutSingleRows(query)) {
            return;
        }
        Subject subject = query.subject();
        Range clause = Range.between(
                subject.keywordBefore("order", keys.getFirst()),
                Nodes.range(keys.getLast()).end());
        subject.report(
                AdviceCode.ORDER_BY_WITHOUT_EFFECT,
                clause,
                "This statement puts out one row at a time, so there is nothing to sort. Sort several with a batch"
                        + " window or 'output snapshot every …', or remove the clause.",
                subject.deleteBackFrom(clause.offset(), clause.end())
                        .map(edit -> new Advice.Fix("Remove the order by", List.of(edit))));
    }

    private static boolean putsOutSingleRows(Query query) {
        var stream = query.plainStream().orElse(null);
        Selection selection = query.plan().selection();
        if (stream == null
                || query.plan().rate() != null
                || query.hasGroupingLevels()
                || query.subject().all(ContainedSpec.class).findAny().isPresent()) {
            return false;
        }
        boolean aggregated = !selection.aggregates().isEmpty();
        boolean grouped = !selection.groupBy().isEmpty();
        if (aggregated && !grouped && query.syntax().getItems().stream().allMatch(query::isPerGroup)) {
            return true;
        }
        // When events leave a window, rows for several groups can change at once.
        InsertInto into = query.plan().into();
        boolean seesDepartures = aggregated && grouped
                || selection.streams() != Selection.Streams.INSERT
                || into != null && into.streams() != Selection.Streams.INSERT;
        List<Window> windows = stream.windows().stack();
        return windows.isEmpty() || !seesDepartures && windows.stream().allMatch(Plans::passesEachEvent);
    }
}

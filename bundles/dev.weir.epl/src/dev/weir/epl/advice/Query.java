package dev.weir.epl.advice;

import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.ExternalSource;
import dev.weir.epl.ast.JoinClause;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.Star;
import dev.weir.epl.ast.StarStep;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Node;
import dev.weir.plan.Source;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A continuous {@code select}, as written and as planned. */
record Query(Subject subject, SelectQuery syntax, Body.Select plan) {
    /** The items of the {@code from} clause, in the order of the plan's streams; none for {@code MATCHING}. */
    List<StreamSpec> specs() {
        return Stream.concat(
                        Stream.ofNullable(syntax.getFrom()),
                        syntax.getJoins().stream().map(JoinClause::getStream))
                .sorted(Comparator.comparing(spec -> spec.getSource() instanceof ExternalSource))
                .toList();
    }

    Set<Integer> streamSlots() {
        return plan.streams().stream().map(stream -> stream.slot()).collect(Collectors.toSet());
    }

    /** The only stream, if it is plain events with no stage after their windows. */
    Optional<dev.weir.plan.Stream> plainStream() {
        return Optional.of(plan.streams().getFirst())
                .filter(stream -> plan.streams().size() == 1
                        && stream.source() instanceof Source.Events
                        && stream.stage() == null);
    }

    /** Whether a selected column has one value for a whole group. */
    boolean isPerGroup(SelectItem item) {
        return !isWildcard(item)
                && subject.meaning(item.getValue()).map(this::isPerGroup).orElse(true);
    }

    /** Whether it groups by {@code rollup}, {@code cube} or grouping sets, and so gives several rows for one event. */
    boolean hasGroupingLevels() {
        return plan.selection().grouping().levels() != null;
    }

    static boolean isWildcard(SelectItem item) {
        return item.getValue() instanceof Star
                || item.getValue() instanceof Chain chain && chain.getSteps().getLast() instanceof StarStep;
    }

    private boolean isPerGroup(Node value) {
        if (plan.selection().groupBy().contains(value) || value instanceof Expr.Previous) {
            return true;
        }
        return value instanceof Expr.Slot slot
                ? !streamSlots().contains(slot.slot())
                : Plans.children(value).allMatch(this::isPerGroup);
    }
}

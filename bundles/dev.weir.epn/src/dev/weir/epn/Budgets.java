package dev.weir.epn;

import dev.weir.epn.syntax.NetworkSyntax.Budget;
import dev.weir.plan.network.LatencyBudget;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a network's {@code budget} lines. */
final class Budgets {
    private static final Pattern PERCENTILE = Pattern.compile("p([1-9]\\d?(?:\\.\\d+)?|100)");

    private Budgets() {}

    /** The valid ones; the others are reported. */
    static List<LatencyBudget> read(List<Budget> budgets, Graph graph, Problems problems) {
        return budgets.stream()
                .flatMap(budget -> read(budget, graph, problems).stream())
                .toList();
    }

    private static Optional<LatencyBudget> read(Budget budget, Graph graph, Problems problems) {
        ConnectionChecks.isDeclared(budget.from(), graph.nodes().keySet(), problems);
        ConnectionChecks.isDeclared(budget.to(), graph.nodes().keySet(), problems);
        ResolvedNode from = graph.nodes().get(budget.from().text());
        ResolvedNode to = graph.nodes().get(budget.to().text());
        Matcher percentile = PERCENTILE.matcher(budget.percentile().text().replace("max", "p100"));
        Optional<Duration> limit = BuiltInSettings.duration(budget.limit().text());
        if (from == null || to == null) {
            return Optional.empty();
        } else if (!graph.reaches(from, to, node -> true)) {
            problems.report(
                    NetworkCode.INVALID_BUDGET,
                    budget.to().range(),
                    "No path leads from %s to %s. Connect them, or remove the budget."
                            .formatted(from.name(), to.name()));
        } else if (!percentile.matches()) {
            problems.report(
                    NetworkCode.INVALID_BUDGET,
                    budget.percentile().range(),
                    "Write a percentile such as p50, p99 or p99.9, or max.");
        } else if (limit.isEmpty()) {
            problems.report(
                    NetworkCode.INVALID_BUDGET, budget.limit().range(), "Write a duration such as 200 us or 5 ms.");
        } else {
            return Optional.of(new LatencyBudget(
                    from.name(),
                    to.name(),
                    Double.parseDouble(percentile.group(1)),
                    limit.get().toNanos()));
        }
        return Optional.empty();
    }
}

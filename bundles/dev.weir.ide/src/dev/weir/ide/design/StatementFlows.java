package dev.weir.ide.design;

import dev.weir.plan.Action;
import dev.weir.plan.Body;
import dev.weir.plan.InsertInto;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Node;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds what each statement of a module reads and writes, wherever in its plan: joins, patterns and subqueries too. */
final class StatementFlows {
    private final Set<String> reads = new LinkedHashSet<>();
    private final Set<String> writes = new LinkedHashSet<>();

    private StatementFlows() {}

    /** Declarations, which neither read nor write, are left out. */
    static List<Diagram.Statement> of(ModulePlan module) {
        return module.statements().stream()
                .map(StatementFlows::of)
                .filter(statement ->
                        !statement.reads().isEmpty() || !statement.writes().isEmpty())
                .toList();
    }

    private static Diagram.Statement of(Statement statement) {
        var flows = new StatementFlows();
        Nodes.find(statement, Node.class).forEach(flows::note);
        if (statement.body() instanceof Body.On on
                && on.action() instanceof Action.OnStore change
                && !(change instanceof Action.Select)) {
            flows.reads.remove(change.store().type().name());
            flows.writes.add(change.store().type().name());
        }
        return new Diagram.Statement(
                statement.name(),
                List.copyOf(flows.reads),
                List.copyOf(flows.writes),
                statement.location().line());
    }

    private void note(Node node) {
        if (node instanceof Source source
                && !(source instanceof Source.Matches
                        || source instanceof Source.Contained
                        || source instanceof Source.Query
                        || source instanceof Source.Computed
                        || source instanceof Source.Derived
                        || source instanceof Source.Nothing)) {
            reads.add(source.type().name());
        } else if (node instanceof InsertInto into) {
            writes.add(into.target());
        } else if (node instanceof Action.Insert insert) {
            writes.add(insert.target());
        } else if (node instanceof Body.IntoTable into) {
            writes.add(into.table());
        }
    }
}

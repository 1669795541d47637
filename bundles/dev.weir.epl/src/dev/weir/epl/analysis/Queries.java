package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.RetainClause;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.Star;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Selection;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.EcoreUtil2;

/** A continuous or on-demand {@code select}. */
final class Queries {
    private static final String CLAUSES = "streams distinct from joins where groupBy having orderBy limit";

    private Queries() {}

    static Body.Select of(SelectQuery query, Scope root) {
        StatementState state = root.state();
        Clauses.allow(
                query,
                state.onDemand() ? "an on-demand query" : "a continuous query",
                state.onDemand() ? CLAUSES : CLAUSES + " intoTable insert matching recognize output deliveries");
        checkClauseOrder(query);
        FromClause from = needsNoSource(query, state)
                ? FromClause.ofNothing(state.newSlot())
                : FromClause.of(query, root.withSubqueries(true));
        List<Stream> streams =
                from.streams().stream().map(Streams.Analyzed::stream).toList();
        List<Binding> bindings = from.bindings();
        if (state.onDemand()) {
            OnDemand.checkStreams(query, from);
        }
        if (query.getRecognize() != null) {
            Stream recognized = recognized(query, from, root);
            streams = List.of(recognized);
            bindings = List.of(new Binding(
                    bindings.getFirst().symbol(),
                    null,
                    new Expr.Slot(recognized.slot(), recognized.type()),
                    true,
                    Binding.History.UNBOUNDED));
        }
        Scope scope = root.with(bindings)
                .withSubqueries(true)
                .with(state.onDemand() ? Scope.Lookback.FORBIDDEN : Scope.Lookback.STREAMS)
                .covering(query);
        List<Expr> where = new ArrayList<>();
        if (query.getWhere() != null && query.getRecognize() == null) {
            state.attempt(() -> where.add(Expressions.condition(query.getWhere(), scope.in("'where'"))));
        }
        Selections selections = new Selections(query, scope);
        IntoTables table = query.getIntoTable() == null ? null : new IntoTables(query, selections.aggregates(), state);
        Selection selection = selections.analyze(table != null ? table : selections.aggregates());
        query.getDeliveries().forEach(delivery -> checkDelivery(delivery, selection, root));
        ContextUse.checkPartitioned(
                streams.stream()
                        .filter(stream -> !stream.isLookup())
                        .map(Stream::source)
                        .toList(),
                query,
                state);
        return new Body.Select(
                streams,
                from.joins(),
                Terms.and(where),
                selection,
                query.getOutput() == null ? null : OutputRates.of(query.getOutput(), root),
                Selections.target(query, selection),
                table == null ? null : table.analyze(selection));
    }

    /** Whether {@code from} is left out on purpose: nothing that is selected could be an event's property. */
    private static boolean needsNoSource(SelectQuery query, StatementState state) {
        return query.getFrom() == null
                && query.getMatching() == null
                && query.getRecognize() == null
                && query.getItems().stream().noneMatch(item -> item.getValue() instanceof Star)
                && EcoreUtil2.getAllContentsOfType(query, Name.class).stream()
                        .filter(name -> EcoreUtil2.getContainerOfType(name, SelectQuery.class) == query
                                && name.getArguments() == null)
                        .map(Name::getName)
                        .allMatch(name -> name.matches("context|(?i)current_timestamp")
                                || state.find(name) != null
                                || state.declarations().classes().find(name) != null);
    }

    /** Only the RETAIN dialect puts {@code order by} before {@code output}. */
    private static void checkClauseOrder(SelectQuery query) {
        if (query.getOutput() != null
                && !query.getOrderBy().isEmpty()
                && query.getMatching() == null
                && Nodes.range(query.getOrderBy().getFirst()).offset()
                        < Nodes.range(query.getOutput()).offset()
                && EcoreUtil2.getAllContentsOfType(query, RetainClause.class).isEmpty()) {
            throw Rejection.of(
                    query.getOutput(), EplCode.MISPLACED_CLAUSE, "'output' is out of place. Put it before 'order by'.");
        }
    }

    /** As in Esper, {@code where} chooses the events to match, not the matches. */
    private static Stream recognized(SelectQuery query, FromClause from, Scope root) {
        Streams.Analyzed only = from.streams().getFirst();
        if (from.streams().size() > 1 || only.isTable() || only.stream().stage() != null) {
            throw Rejection.of(
                    query.getFrom(),
                    EplCode.INVALID_MATCH_RECOGNIZE,
                    "'match_recognize' reads one stream of events. Make that stream with 'insert into' first.");
        }
        Source source = only.stream().source();
        if (query.getWhere() != null) {
            List<Expr> conditions = new ArrayList<>(List.of(Expressions.condition(
                    query.getWhere(), root.with(only.binding()).in("'where'").withSubqueries(true))));
            if (!(source instanceof Source.Events events)) {
                throw Rejection.of(
                        query.getWhere(),
                        EplCode.MISPLACED_CLAUSE,
                        "Before 'match_recognize', this condition belongs in the stream's filter. Move it there.");
            }
            Optional.ofNullable(events.filter()).ifPresent(conditions::addFirst);
            source = new Source.Events(events.slot(), events.type(), Terms.and(conditions));
        }
        return new Stream(
                source,
                only.stream().windows(),
                new Recognitions(query.getRecognize(), root).analyze(only.binding()),
                false);
    }

    /** Listeners get rows one at a time, so how they are bundled changes nothing. */
    private static void checkDelivery(Name node, Selection selection, Scope root) {
        if (!node.getName().matches("(?i)grouped_delivery|discrete_delivery")) {
            throw Rejection.ofName(
                    node, EplCode.SYNTAX, "Expected grouped_delivery(…) or discrete_delivery after 'for'.");
        }
        boolean grouped = node.getName().equalsIgnoreCase("grouped_delivery");
        Scope scope = root.with(Binding.event(null, Terms.nothing(selection.type())));
        Expressions.all(
                Call.of(node, scope)
                        .takes(grouped ? 1 : 0, grouped ? Integer.MAX_VALUE : 0)
                        .values(),
                scope);
    }
}

package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Conjunction;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.JoinClause;
import dev.weir.epl.ast.RetainClause;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Expr;
import dev.weir.plan.Join;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The streams of a query, and how they are joined.
 *
 * @param streams in the {@link LookupOrder}, as the joins are
 * @param bindings in the order of the text
 */
record FromClause(List<Streams.Analyzed> streams, List<Join> joins, List<Binding> bindings) {
    private static final int MAX_STREAMS = 64;

    static FromClause ofNothing(int slot) {
        Streams.Analyzed nothing = Streams.nothing(slot);
        return new FromClause(List.of(nothing), List.of(), List.of(nothing.binding()));
    }

    static FromClause of(SelectQuery query, Scope root) {
        StatementState state = root.state();
        if (query.getMatching() != null) {
            Streams.Analyzed only = Streams.matching(query.getMatching(), state.newSlot(), root);
            return new FromClause(List.of(only), List.of(), List.of(only.binding()));
        }
        if (query.getFrom() == null) {
            throw Rejection.of(
                    query, EplCode.INVALID_SELECT, "This 'select' has nothing to read. Add 'from' and an event type.");
        }
        List<StreamSpec> specs = new ArrayList<>(
                query.getJoins().stream().map(JoinClause::getStream).toList());
        specs.addFirst(query.getFrom());
        if (specs.size() > MAX_STREAMS) {
            throw Rejection.of(
                    specs.get(MAX_STREAMS),
                    EplCode.TOO_COMPLEX,
                    "A join can have at most " + MAX_STREAMS + " streams. Split it with 'insert into'.");
        }
        List<Integer> slots = specs.stream().map(spec -> state.newSlot()).toList();
        List<Integer> order = LookupOrder.of(specs);
        List<Streams.Analyzed> streams = new ArrayList<>();
        for (int i : order) {
            streams.add(
                    DatabaseLookups.isLookup(specs.get(i))
                            ? lookup(specs.get(i), slots.get(i), streams, root)
                            : Streams.of(specs.get(i), slots.get(i), covering(specs, i), root));
            requireNewName(specs.get(i), streams);
        }
        List<Streams.Analyzed> written = IntStream.range(0, specs.size())
                .mapToObj(i -> streams.get(order.indexOf(i)))
                .toList();
        List<Join> joins = new ArrayList<>();
        for (int i = 1; i < specs.size(); i++) {
            joins.add(join(query.getJoins().get(i - 1), written.subList(0, i + 1), root));
        }
        FromClause from =
                new FromClause(List.copyOf(streams), LookupOrder.joins(specs, slots, joins), bindingsOf(written));
        if (specs.size() > 1 && !state.onDemand()) {
            from.checkRetention(specs.stream()
                    .filter(spec -> !DatabaseLookups.isLookup(spec))
                    .toList());
        }
        return from;
    }

    private static @Nullable RetainClause covering(List<StreamSpec> specs, int stream) {
        return specs.stream()
                .skip(stream)
                .map(StreamSpec::getRetain)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static Streams.Analyzed lookup(StreamSpec spec, int slot, List<Streams.Analyzed> earlier, Scope root) {
        Source source = DatabaseLookups.of(spec, slot, root.with(bindingsOf(earlier)));
        if (earlier.isEmpty()) {
            throw Rejection.of(
                    spec.getSource(),
                    EplCode.INVALID_LOOKUP,
                    "A look-up runs for each event of a stream that it is joined with. Add one, or"
                            + " pattern [every timer:interval(1 min)] to ask regularly.");
        }
        return Streams.lookup(spec, source, root);
    }

    private static void requireNewName(StreamSpec spec, List<Streams.Analyzed> streams) {
        String alias = streams.getLast().binding().name();
        if (alias != null
                && streams.subList(0, streams.size() - 1).stream()
                        .anyMatch(other -> alias.equals(other.binding().name()))) {
            throw Rejection.ofName(spec, EplCode.DUPLICATE_NAME, "Two streams are named '" + alias + "'. Rename one.");
        }
    }

    private static List<Binding> bindingsOf(List<Streams.Analyzed> streams) {
        return streams.stream().map(Streams.Analyzed::binding).toList();
    }

    private static Join join(JoinClause node, List<Streams.Analyzed> streams, Scope root) {
        Join.Kind kind = node.getKind() == null
                ? Join.Kind.INNER
                : Join.Kind.valueOf(node.getKind().toUpperCase(Locale.ROOT));
        if (node.getOn() == null) {
            return new Join(kind, null);
        }
        Scope scope = root.with(streams.stream().map(Streams.Analyzed::binding).toList())
                .in("a join's 'on'")
                .withSubqueries(false);
        Expr joined = streams.getLast().binding().value();
        Expression on = Expressions.bare(node.getOn());
        List<Expr> conditions = new ArrayList<>();
        for (Expression term : on instanceof Conjunction and ? and.getOperands() : List.of(on)) {
            Expr condition = Expressions.condition(term, scope);
            Expr left = condition instanceof Expr.Comparison comparison
                            && comparison.operator() == Expr.Comparison.Operator.EQUAL
                    ? Terms.streamOf(comparison.left())
                    : null;
            Expr right = left == null ? null : Terms.streamOf(((Expr.Comparison) condition).right());
            if (left == null || right == null || left.equals(joined) == right.equals(joined) || node.isComma()) {
                throw Rejection.of(
                        term,
                        EplCode.INVALID_JOIN,
                        "'on' takes only equalities between a property of the stream being joined"
                                + " and one of an earlier stream, joined by 'and'. Move other conditions to 'where' or to a filter.");
            }
            conditions.add(condition);
        }
        return new Join(kind, Terms.and(conditions));
    }

    /** An event that nothing keeps could never be joined with a later one. */
    private void checkRetention(List<StreamSpec> specs) {
        long unidirectional =
                specs.stream().filter(StreamSpec::isUnidirectional).count();
        boolean fullOuter = unidirectional == specs.size()
                && joins.stream().limit(specs.size() - 1).allMatch(join -> join.kind() == Join.Kind.FULL);
        boolean onlyTablesBesides = streams.stream()
                        .limit(specs.size())
                        .filter(stream -> !stream.isTable())
                        .count()
                <= 1;
        for (int i = 0; i < specs.size(); i++) {
            StreamSpec spec = specs.get(i);
            Streams.Analyzed stream = streams.get(i);
            if (spec.isUnidirectional() && (unidirectional > 1 && !fullOuter || stream.isTable())) {
                throw Rejection.of(
                        Nodes.range(spec, "unidirectional"),
                        EplCode.INVALID_JOIN,
                        "Only one stream of a join can be unidirectional, and it cannot be a table. Remove the word here.");
            }
            if (spec.isUnidirectional() && !stream.stream().windows().stack().isEmpty()) {
                throw Rejection.of(
                        spec.getWindows() != null ? spec.getWindows() : spec,
                        EplCode.INVALID_JOIN,
                        "A unidirectional stream keeps no events. Remove its window, or the word 'unidirectional'.");
            }
            if (stream.binding().history() == Binding.History.UNBOUNDED
                    && !spec.isUnidirectional()
                    && !onlyTablesBesides
                    && !Stream.areOfOneEvent(
                            streams.stream().map(Streams.Analyzed::stream).toList())) {
                throw Rejection.of(
                        spec.getSource(),
                        EplCode.WINDOW_REQUIRED,
                        "A join needs to know which of this stream's events to keep."
                                + " Add a window such as #lastevent or #time(1 min), or write 'unidirectional' after it.");
            }
            if (stream.stream().source() instanceof Source.Store store && stream.isTable() && store.filter() != null) {
                throw Rejection.of(
                        spec.getSource(),
                        EplCode.INVALID_TABLE_USE,
                        "A table in a join takes no filter. Move the condition to 'where'.");
            }
        }
    }
}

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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The streams of a query, and how they are joined. */
record FromClause(List<Streams.Analyzed> streams, List<Join> joins) {
    private static final int MAX_STREAMS = 64;

    static FromClause of(SelectQuery query, Scope root) {
        StatementState state = root.state();
        if (query.getMatching() != null) {
            return new FromClause(List.of(Streams.matching(query.getMatching(), state.newSlot(), root)), List.of());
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
        List<Streams.Analyzed> streams = new ArrayList<>();
        for (int i = 0; i < specs.size(); i++) {
            RetainClause covering = specs.stream()
                    .skip(i)
                    .map(StreamSpec::getRetain)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            streams.add(Streams.of(specs.get(i), slots.get(i), covering, root));
            String alias = streams.getLast().binding().name();
            if (alias != null
                    && streams.stream()
                                    .filter(other ->
                                            alias.equals(other.binding().name()))
                                    .count()
                            > 1) {
                throw Rejection.ofName(
                        specs.get(i), EplCode.DUPLICATE_NAME, "Two streams are named '" + alias + "'. Rename one.");
            }
        }
        List<Join> joins = new ArrayList<>();
        for (int i = 1; i < specs.size(); i++) {
            joins.add(join(query.getJoins().get(i - 1), streams.subList(0, i + 1), root));
        }
        FromClause from = new FromClause(List.copyOf(streams), List.copyOf(joins));
        if (specs.size() > 1 && !state.onDemand()) {
            from.checkRetention(specs);
        }
        return from;
    }

    List<Binding> bindings() {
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
        boolean fullOuter =
                unidirectional == specs.size() && joins.stream().allMatch(join -> join.kind() == Join.Kind.FULL);
        boolean onlyTablesBesides =
                streams.stream().filter(stream -> !stream.isTable()).count() <= 1;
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
                    && !onlyTablesBesides) {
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

package dev.weir.epl.analysis;

import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.DerivedSource;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.InsertClause;
import dev.weir.epl.ast.LimitClause;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.OnTrigger;
import dev.weir.epl.ast.OrderItem;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Grouping;
import dev.weir.plan.InsertInto;
import dev.weir.plan.Selection;
import dev.weir.plan.SortKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** The {@code select} clause and everything that shapes its rows: {@code group by} to {@code limit}, and {@code insert into}. */
final class Selections {
    private final SelectQuery query;
    private final Scope scope;
    private final StatementState state;
    private final Aggregator.Running aggregates;
    private List<Expr> groupBy = List.of();
    private List<Expr> passed = List.of();
    private @Nullable Rollups rollups;
    private @Nullable Expr having;

    /** @param scope has the query's streams as its innermost level */
    Selections(SelectQuery query, Scope scope) {
        this.query = query;
        this.scope = scope;
        this.state = scope.state();
        this.aggregates = new Aggregator.Running(query.getIntoTable() == null);
    }

    Aggregator.Running aggregates() {
        return aggregates;
    }

    List<Expr> groupBy() {
        return groupBy;
    }

    @Nullable
    Expr having() {
        return having;
    }

    /** Analyzes the columns, {@code group by} and {@code having}. */
    SelectList columns(Aggregator aggregator) {
        state.attempt(this::analyzeGroupBy);
        if (query.getGroupBy().stream().anyMatch(Rollups::isLevels)) {
            state.requireSound();
        }
        SelectList list = new SelectList(
                scope.in("'select'").aggregating(withKeys(aggregator)),
                scope.levels().getFirst());
        state.attempt(() -> list.add(query.getItems()));
        passed = List.copyOf(state.passedToAggregates(query));

        state.attempt(() -> having = Expressions.optionalCondition(
                query.getHaving(), scope.in("'having'").aggregating(withKeys(aggregates))));
        state.requireSound();
        if (having != null && !groupBy.isEmpty() && !aggregates.calls().isEmpty()) {
            requireAmong(allowedIn(having), having, query.getHaving(), "'having'");
        }
        if (rollups != null) {
            list.columns().forEach(column -> requireGrouped(column.value(), column.node(), "a rollup"));
        }
        if (!isPlain() && isSubquery()) {
            throw Rejection.of(
                    query,
                    EplCode.INVALID_SUBQUERY,
                    "A subquery cannot have a rollup or 'group_by:'. Work it out in a statement of its own.");
        }
        return list;
    }

    private boolean isSubquery() {
        return !(query.eContainer() instanceof StatementSyntax
                || query.eContainer() instanceof DerivedSource
                || query.eContainer() instanceof OnTrigger);
    }

    /** As in Esper, {@code having} may also name a property that it aggregates: {@code price > avg(price)}. */
    private List<Expr> allowedIn(Expr condition) {
        List<Expr> allowed = new ArrayList<>(groupBy);
        if (rollups == null && !isSubquery()) {
            for (Expr used : Terms.find(condition, Expr.Aggregate.class::isInstance)) {
                allowed.addAll(Terms.children(aggregates.calls().get(((Expr.Aggregate) used).index())));
            }
        }
        return allowed;
    }

    private void analyzeGroupBy() {
        if (query.getGroupBy().stream().anyMatch(Rollups::isLevels)) {
            rollups = new Rollups(query.getGroupBy(), this::groupKey, scope);
            // A table has no column for the level: a total is the row whose keys are null.
            groupBy = rollups.groupBy().stream()
                    .skip(query.getIntoTable() == null ? 0 : 1)
                    .toList();
        } else {
            groupBy = query.getGroupBy().stream().map(this::groupKey).toList();
        }
    }

    private Aggregator withKeys(Aggregator aggregator) {
        return rollups == null ? PartitionKeys.around(aggregator, query, scope) : rollups.around(aggregator);
    }

    private boolean isPlain() {
        return rollups == null && aggregates.locals().isEmpty();
    }

    private Grouping grouping() {

        return new Grouping(
                rollups == null ? null : rollups.levels(),
                aggregates.locals(),
                passed.isEmpty() || !groupBy.isEmpty() ? null : passed);
    }

    Selection analyze(Aggregator aggregator) {
        SelectList list = columns(aggregator);
        InsertClause insert = query.getInsert();
        Expr row = insert == null
                ? list.row()
                : new Inserts(insert, insert.getColumns(), scope).into(insert.getName(), list);
        List<SortKey> orderBy = query.getOrderBy().isEmpty() ? List.of() : orderBy(list);
        LimitClause limit = query.getLimit();
        Expression count = limit == null ? null : limit.getSecond() != null ? limit.getSecond() : limit.getFirst();
        Expression offset = limit == null ? null : limit.getSecond() != null ? limit.getFirst() : limit.getOffset();
        Scope constants = scope.root().in("'limit'");
        return new Selection(
                streams(query.getStreams()),
                query.isDistinct(),
                row,
                aggregates.calls(),
                groupBy,
                grouping(),
                having,
                orderBy,
                count == null ? null : Expressions.integer(count, constants),
                offset == null ? null : Expressions.atLeast(0, offset, constants));
    }

    static @Nullable InsertInto target(SelectQuery query, Selection selection) {
        return query.getInsert() == null
                ? null
                : new InsertInto(
                        selection.type().name(), streams(query.getInsert().getStreams()));
    }

    private static Selection.Streams streams(@Nullable String word) {
        return "rstream".equals(word)
                ? Selection.Streams.REMOVE
                : "irstream".equals(word) ? Selection.Streams.BOTH : Selection.Streams.INSERT;
    }

    private Expr groupKey(Expression node) {
        Expr key = Expressions.of(node, scope.in("'group by'").withSubqueries(false));
        Binding context = scope.named("context");
        if (properties(key).isEmpty() && (context == null || !Terms.readsSlot(key))) {
            throw Rejection.of(
                    node,
                    EplCode.NOT_GROUPED,
                    "This is the same for every event, so it makes no groups. Group by a property of the stream.");
        }
        return key;
    }

    /** The properties of the query's own streams that a value reads outside aggregates. */
    List<Expr> properties(Expr value) {
        List<Expr> own = scope.levels().getFirst().stream().map(Binding::value).toList();
        return Terms.find(value, part -> Exprs.rootOf(part) != null && own.contains(Exprs.rootOf(part)));
    }

    void requireGrouped(Expr value, EObject node, String place) {
        requireAmong(groupBy, value, node, place);
    }

    private void requireAmong(List<Expr> keys, Expr value, EObject node, String place) {
        List<Expr> grouped =
                keys.stream().flatMap(key -> properties(key).stream()).toList();
        for (Expr property : properties(value)) {
            if (property instanceof Expr.Field field && grouped.stream().noneMatch(key -> Terms.reads(property, key))) {
                throw Rejection.of(
                        node,
                        EplCode.NOT_GROUPED,
                        "'"
                                + field.property().name() + "' has no single value for a group, so " + place
                                + " cannot use it. Put it in an aggregate or in 'group by'.");
            }
        }
    }

    /** In {@code select a.id as a … order by a.id}, the name is that of the stream or tag, and not of the column. */
    private static boolean isMeantAsEvent(Binding alias, OrderItem item) {
        return alias.value().type() instanceof Scalar
                && EcoreUtil2.getAllContentsOfType(item, Chain.class).stream()
                        .anyMatch(chain -> Objects.equals(Expressions.word(chain.getHead()), alias.name())
                                && chain.getSteps().getFirst() instanceof MemberStep member
                                && member.getArguments() == null);
    }

    private List<SortKey> orderBy(SelectList list) {
        List<Binding> aliases = list.columns().stream()
                .filter(column -> column.node().getName() != null)
                .map(column -> Binding.local(Objects.requireNonNull(column.symbol()), column.value()))
                .toList();
        Set<Expr> selected = new HashSet<>();
        list.columns().forEach(column -> selected.addAll(Terms.find(column.value(), Expr.Aggregate.class::isInstance)));
        Scope ordering = scope.in("'order by'").withSubqueries(false).aggregating(withKeys((call, written) -> {
            Expr value = new Expr.Aggregate(aggregates.indexOf(call, null), call.type());
            if (!selected.contains(value)) {
                throw Rejection.of(
                        written,
                        EplCode.MISPLACED_AGGREGATE,
                        "'order by' can use only aggregates that are selected. Add this one to 'select'.");
            }
            return value;
        }));
        return query.getOrderBy().stream()
                .map(item -> {
                    List<Binding> visible = aliases.stream()
                            .filter(alias -> !isMeantAsEvent(alias, item))
                            .toList();
                    SortKey key = Call.sortKey(item.getValue(), item.isDescending(), ordering.with(visible));
                    if (rollups != null) {
                        requireGrouped(key.value(), item, "a rollup");
                    }
                    return key;
                })
                .toList();
    }
}

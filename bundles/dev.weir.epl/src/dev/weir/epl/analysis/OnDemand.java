package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.DeleteRows;
import dev.weir.epl.ast.InsertClause;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StatementBody;
import dev.weir.epl.ast.UpdateRows;
import dev.weir.plan.Action;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import java.util.List;

/** Queries that run once against named windows and tables. */
final class OnDemand {
    private OnDemand() {}

    static Body of(StatementBody body, Scope root) {
        Scope scope = root.withSubqueries(true);
        return switch (body) {
            case SelectQuery query when query.getInsert() != null -> new Body.On(null, insert(query, scope));
            case SelectQuery query -> Queries.of(query, root);
            case UpdateRows update -> new Body.On(null, StoreActions.update(update, scope));
            case DeleteRows delete -> new Body.On(null, StoreActions.delete(delete, scope));
            default ->
                throw Rejection.of(
                        body,
                        EplCode.MISPLACED_CLAUSE,
                        "An on-demand query is a select, insert, update or delete. Put this statement in a module.");
        };
    }

    private static Action insert(SelectQuery query, Scope scope) {
        Clauses.allow(query, "an on-demand insert", "insert rows");
        InsertClause insert = query.getInsert();
        Declared.Rows target = Sources.store(insert.getName(), insert, "name", scope.state());
        Inserts inserts = new Inserts(insert, insert.getColumns(), scope);
        List<Expr> rows = query.getRows().isEmpty()
                ? List.of(inserts.into(target, new SelectList(scope, List.of()).add(query.getItems())))
                : query.getRows().stream()
                        .map(row -> inserts.values(target, row))
                        .toList();
        return new Action.Split(
                rows.stream()
                        .map(row -> new Action.Insert(null, insert.getName(), row))
                        .toList(),
                true);
    }

    static void checkStreams(SelectQuery query, FromClause from) {
        for (int i = 0; i < from.streams().size(); i++) {
            Streams.Analyzed stream = from.streams().get(i);
            if (!stream.isStore() || stream.stream().stage() != null) {
                throw Rejection.of(
                        i == 0 ? query.getFrom() : query.getJoins().get(i - 1).getStream(),
                        EplCode.UNKNOWN_STORE,
                        "An on-demand query reads only named windows and tables. Keep these events with 'create window'.");
            }
        }
    }
}

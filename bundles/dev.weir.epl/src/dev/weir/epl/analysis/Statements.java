package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.CreateContext;
import dev.weir.epl.ast.CreateIndex;
import dev.weir.epl.ast.CreateSchema;
import dev.weir.epl.ast.CreateTable;
import dev.weir.epl.ast.CreateVariable;
import dev.weir.epl.ast.CreateWindow;
import dev.weir.epl.ast.ExpressionDeclaration;
import dev.weir.epl.ast.OnTrigger;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StatementBody;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.ast.UpdateRows;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Body;
import dev.weir.plan.Statement;

/** Turns one statement's tree into its plan. */
final class Statements {
    private Statements() {}

    static Statement of(StatementSyntax node, String name, StatementState state) {
        state.nameStatement(name);
        Annotations annotations = Annotations.of(node, Scope.root(state));
        for (ExpressionDeclaration expression : node.getExpressions()) {
            if (!state.addMacro(Macros.declare(expression, state))) {
                throw Rejection.ofName(
                        expression,
                        EplCode.DUPLICATE_NAME,
                        "There are two expressions named '" + expression.getName() + "'. Rename one.");
            }
        }
        if (node.getContext() != null) {
            ContextUse.enter(node, state);
        }
        Scope root = Scope.root(state).covering(node);
        Body body = state.onDemand() ? OnDemand.of(node.getBody(), root) : body(node.getBody(), root);
        state.requireSound();
        return plan(name, Annotations.name(node) != null, annotations, body, state);
    }

    static Body body(StatementBody node, Scope root) {
        StatementState state = root.state();
        return switch (node) {
            case SelectQuery query -> Queries.of(query, root);
            case OnTrigger trigger -> Triggers.of(trigger, root);
            case UpdateRows update when update.isIstream() -> StoreActions.updateStream(update, root);
            case CreateWindow window -> Creations.window(window, root);
            case CreateIndex index -> Creations.index(index, root);
            case CreateVariable variable -> Creations.variable(variable, root);
            case CreateTable table -> Tables.create(table, root);
            case CreateContext context -> Contexts.create(context, root);
            case CreateSchema schema -> {
                Schemas.declare(schema, root);
                yield new Body.Declaration();
            }
            case ExpressionDeclaration expression -> {
                state.declarations().add(Macros.declare(expression, state), Nodes.range(expression, "name"));
                yield new Body.Declaration();
            }
            default ->
                throw Rejection.of(
                        node,
                        EplCode.MISPLACED_CLAUSE,
                        "In a module, this needs an event to set it off. Put 'on EventType' before it."
                                + (node instanceof UpdateRows
                                        ? " To change a stream's events, write 'update istream'."
                                        : ""));
        };
    }

    static Statement plan(String name, boolean named, Annotations annotations, Body body, StatementState state) {
        Statement.Location location = new Statement.Location(
                state.file().name(), state.file().lineAt(state.range().offset()));
        return new Statement(
                name,
                named,
                location,
                annotations.all(),
                annotations.priority(),
                annotations.drop(),
                state.contextName(),
                state.slots(),
                state.subqueries(),
                body,
                state.aliases());
    }
}

package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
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
import dev.weir.plan.Expr;
import dev.weir.plan.Grouping;
import dev.weir.plan.InsertInto;
import dev.weir.plan.Selection;
import dev.weir.plan.Statement;
import dev.weir.plan.Stream;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/** Turns one statement's tree into its plan. */
final class Statements {
    private Statements() {}

    static Statement of(StatementSyntax node, String name, StatementState state) {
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
                        "In a module, this needs an event to set it off. Put 'on EventType' before it.");
        };
    }

    /**
     * Plans {@code from (select …)} as a statement that inserts into a stream of its own. The name comes from the plan
     * and not from its position, so that saved state finds it again.
     */
    static EventType derivedStream(SelectQuery query, StatementState outer) {
        StatementState state = outer.nested();
        Body.Select select;
        try {
            select = Queries.of(query, Scope.root(state));
        } finally {
            outer.diagnostics().addAll(state.diagnostics());
        }
        return streamOf(select, state, outer);
    }

    /** Plans a statistic as such a statement too, so that a window can follow it. */
    static EventType statisticsStream(Stream statistic, EObject window, StatementState state) {
        if (state.context() != null || state.onDemand()) {
            throw Rejection.of(
                    window,
                    EplCode.NOT_SUPPORTED,
                    "A window after a statistic is not supported here. Use 'insert into', and put this window on the new stream.");
        }
        Selection all = new Selection(
                Selection.Streams.INSERT,
                false,
                new Expr.Slot(statistic.slot(), statistic.type()),
                List.of(),
                List.of(),
                Grouping.PLAIN,
                null,
                List.of(),
                null,
                null);
        return streamOf(new Body.Select(List.of(statistic), List.of(), null, all, null, null, null), state, state);
    }

    private static EventType streamOf(Body.Select select, StatementState state, StatementState outer) {
        Selection selection = select.selection();
        String name = "derived-%08x".formatted((state.contextName() + " " + select + state.subqueries()).hashCode());
        EventType type = new EventType(
                name, selection.type().properties(), selection.type().javaClass());
        Expr row = new Expr.NewRow(
                type,
                IntStream.range(0, type.size())
                        .mapToObj(column -> Terms.field(selection.row(), column))
                        .toList(),
                selection.row() instanceof Expr.NewRow ? null : selection.row());
        if (outer.find(name) == null) {
            outer.declarations()
                    .add(
                            new Declared.Events(
                                    new Symbol(Symbol.Kind.EVENT_TYPE, name, null, type, null),
                                    type,
                                    Declared.Traits.NONE),
                            outer.range());
            Selection inserting = new Selection(
                    selection.streams(),
                    selection.distinct(),
                    row,
                    selection.aggregates(),
                    selection.groupBy(),
                    selection.grouping(),
                    selection.having(),
                    selection.orderBy(),
                    selection.limit(),
                    selection.offset());
            Body body = new Body.Select(
                    select.streams(),
                    select.joins(),
                    select.where(),
                    inserting,
                    select.rate(),
                    new InsertInto(name, selection.streams()),
                    null);
            outer.helpers().addAll(state == outer ? List.of() : state.helpers());
            outer.helpers().add(plan(name, false, new Annotations(List.of(), 0, false), body, state));
        }
        return type;
    }

    private static Statement plan(
            String name, boolean named, Annotations annotations, Body body, StatementState state) {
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
                body);
    }
}

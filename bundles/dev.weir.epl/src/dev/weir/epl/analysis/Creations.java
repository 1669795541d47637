package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.CreateIndex;
import dev.weir.epl.ast.CreateVariable;
import dev.weir.epl.ast.CreateWindow;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.IndexColumn;
import dev.weir.epl.ast.NumberLiteral;
import dev.weir.epl.ast.StringLiteral;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** {@code create window}, {@code create index} and {@code create variable}. */
final class Creations {
    private Creations() {}

    static Body window(CreateWindow node, Scope scope) {
        StatementState state = scope.state();
        int slot = state.newSlot();
        Declared.Rows model = node.getModel() == null ? null : Sources.rows(node.getModel(), node, "model", state);
        EventType type = model == null
                ? new EventType(node.getName(), Schemas.columns(node.getColumns(), node.getName(), scope))
                : modelled(node, model, scope);
        state.complexity().check(type, node);
        WindowChains.Result chain =
                WindowChains.of(node.getWindows(), null, scope.with(Binding.event(null, new Expr.Slot(slot, type))));
        if (chain.windows().stack().isEmpty() || chain.stage() != null) {
            throw Rejection.ofName(
                    node,
                    EplCode.WINDOW_REQUIRED,
                    "A named window needs to know which events to keep. Put a data window after its name, such as #keepall.");
        }
        if (node.isInsert()) {
            checkInitialRows(node, model, scope);
        }
        if (model != null) {
            ContextUse.checkPartitioned(List.of(Sources.of(model, slot, null)), node, state);
        }
        Declared.Traits traits = model == null
                ? Declared.Traits.NONE
                : state.declarations().traits(model.type()).timing();
        Symbol symbol = state.declare(node, Symbol.Kind.NAMED_WINDOW, node.getName(), type);
        state.declarations()
                .add(new Declared.NamedWindow(symbol, type, traits, state.contextName()), Nodes.range(node, "name"));
        return new Body.CreateWindow(type, slot, chain.windows());
    }

    private static EventType modelled(CreateWindow node, Declared.Rows model, Scope scope) {
        StatementState state = scope.state();
        Binding event = Binding.event(null, new Expr.Slot(0, model.type()));
        SelectList list = new SelectList(scope.with(event).in("'create window'"), List.of(event)).add(node.getItems());
        EventType shape = node.getItems().isEmpty()
                ? model.type()
                : (EventType) list.row().type();
        for (int column = 0; column < shape.size(); column++) {
            state.declarations()
                    .locateProperty(
                            node.getName(),
                            shape.property(column).name(),
                            state.property(shape, column).declaration());
        }
        return new EventType(node.getName(), shape.properties(), shape.javaClass());
    }

    /** The other window is deployed in the same moment, so there are never any rows to copy. */
    private static void checkInitialRows(CreateWindow node, Declared.@Nullable Rows model, Scope scope) {
        if (!(model instanceof Declared.NamedWindow)) {
            throw Rejection.of(
                    Nodes.range(node, "insert"),
                    EplCode.UNKNOWN_STORE,
                    "'insert' copies the rows of another named window. Remove it, and use 'insert into'.");
        }
        Expressions.optionalCondition(
                node.getWhere(),
                scope.with(Binding.event(null, Terms.nothing(model.type()))).in("'create window'"));
    }

    static Body index(CreateIndex node, Scope scope) {
        StatementState state = scope.state();
        boolean unique = hasModifier(node, node.getModifier(), "unique");
        Declared.Rows store = Sources.store(node.getTarget(), node, "target", state);
        List<Integer> columns = new ArrayList<>();
        for (IndexColumn column : node.getColumns()) {
            int position = store.type().indexOf(column.getName());
            if (position < 0) {
                throw UnknownNames.property(Nodes.range(column, "name"), store.type(), column.getName());
            }
            state.use(column, "name", state.property(store.type(), position));
            if (column.getKind() != null && !column.getKind().matches(unique ? "(?i)hash" : "(?i)hash|btree")) {
                throw Rejection.of(
                        Nodes.range(column, "kind"),
                        EplCode.INVALID_DECLARATION,
                        "An index column is 'hash' or, unless the index is unique, 'btree'. Remove this word.");
            }
            if (columns.contains(position)) {
                throw Rejection.ofName(
                        column,
                        EplCode.DUPLICATE_NAME,
                        "'" + column.getName() + "' is already in this index. Remove it.");
            }
            columns.add(position);
        }
        if (!state.declarations().addIndex(node.getTarget(), node.getName())) {
            throw Rejection.ofName(
                    node,
                    EplCode.DUPLICATE_NAME,
                    "'" + node.getTarget() + "' already has an index '" + node.getName() + "'. Choose another name.");
        }
        return unique ? new Body.CreateUniqueIndex(node.getTarget(), List.copyOf(columns)) : new Body.Declaration();
    }

    static Body variable(CreateVariable node, Scope scope) {
        StatementState state = scope.state();
        boolean constant = hasModifier(node, node.getModifier(), "constant", "const");
        Type type = TypeNames.of(node.getType(), scope);
        Expr initial = node.getValue() == null
                ? Terms.nothing(type)
                : initialValue(node.getValue(), type, scope.in("a variable's first value"));
        Expr value = constant && initial instanceof Expr.Constant ? initial : new Expr.Variable(node.getName(), type);
        Symbol symbol = state.declare(node, Symbol.Kind.VARIABLE, node.getName(), type);
        state.declarations()
                .add(new Declared.Variable(symbol, value, constant, state.contextName()), Nodes.range(node, "name"));
        return new Body.CreateVariable(EventType.of(Terms.ANONYMOUS, new Property(node.getName(), type)), initial);
    }

    /** Text may stand for a number or a boolean here, and an int for a narrower type. */
    private static Expr initialValue(Expression node, Type type, Scope scope) {
        boolean narrow = node instanceof NumberLiteral && (type == Scalar.BYTE || type == Scalar.SHORT);
        String text = node instanceof StringLiteral literal
                ? Literals.unquote(literal.getText())
                : narrow ? ((NumberLiteral) node).getText() : null;
        Expr parsed = text != null && type instanceof Scalar scalar ? Conversions.parse(text, scalar) : null;
        return parsed != null ? Conversions.convert(parsed, type) : Expressions.as(type, node, scope);
    }

    private static boolean hasModifier(EObject node, @Nullable String written, String... allowed) {
        if (written != null && !List.of(allowed).contains(written.toLowerCase(Locale.ROOT))) {
            throw Rejection.of(
                            Nodes.range(node, "modifier"),
                            EplCode.SYNTAX,
                            "Unexpected '" + written + "'. Did you mean '" + allowed[0] + "'?")
                    .replacedBy(allowed[0]);
        }
        return written != null;
    }
}

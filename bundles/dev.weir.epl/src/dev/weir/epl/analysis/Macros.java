package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.ExpressionDeclaration;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.Parentheses;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.Star;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.xtext.EcoreUtil2;

/** Declared expressions. Each call is replaced by the body, typed for that call's arguments. */
final class Macros {
    private Macros() {}

    static Declared.Macro declare(ExpressionDeclaration node, StatementState state) {
        Argument body = node.getBody();
        if (body.getSecond() != null
                || body.getType() != null
                || body.isDescending()
                || node.isAlias() && body.getLambda() != null) {
            throw Rejection.of(
                    body,
                    EplCode.INVALID_DECLARATION,
                    "Expected an expression, or parameters and an expression, as in { (a, b) => a + b }.");
        }
        parameters(body);
        return new Declared.Macro(
                state.declare(node, Symbol.Kind.EXPRESSION, node.getName(), null), node, state.file());
    }

    /** The names before a lambda's arrow; none if the argument is not a lambda. */
    static List<Name> parameters(Argument lambda) {
        if (lambda.getLambda() == null) {
            return List.of();
        }
        List<Name> names = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Expression item :
                lambda.getValue() instanceof Parentheses list ? list.getItems() : List.of(lambda.getValue())) {
            if (Expressions.word(item) == null) {
                throw Rejection.of(item, EplCode.SYNTAX, "Expected a parameter's name before '=>'.");
            }
            if (!seen.add(((Name) item).getName())) {
                throw Rejection.of(
                        item,
                        EplCode.DUPLICATE_NAME,
                        "There are two parameters named '" + ((Name) item).getName() + "'. Rename one.");
            }
            names.add((Name) item);
        }
        return names;
    }

    static Expr inline(Declared.Macro macro, Name use, Scope scope) {
        StatementState state = scope.state();
        Argument body = macro.written().getBody();
        List<Name> parameters = parameters(body);
        Call call = Call.of(use, scope).takes(parameters.size(), parameters.size());
        List<Expr> arguments = call.values().stream()
                .map(argument -> argument instanceof Star && scope.streams().size() == 1
                        ? scope.streams().getFirst().value()
                        : Expressions.of(argument, scope))
                .toList();
        Supplier<Expr> analysis = () -> {
            List<Binding> bindings = IntStream.range(0, parameters.size())
                    .mapToObj(i -> Binding.local(
                            state.declare(
                                    parameters.get(i),
                                    Symbol.Kind.LOCAL,
                                    parameters.get(i).getName(),
                                    arguments.get(i).type()),
                            arguments.get(i)))
                    .toList();
            Scope inner = macro.written().isAlias() ? scope : bodyScope(bindings, scope);
            return Expressions.of(body.getLambda() != null ? body.getLambda() : body.getValue(), inner);
        };
        state.complexity().enter(macro, use);
        try {
            Expr value = state.reading(macro.file(), analysis);
            if (!Terms.find(value, Expr.Aggregate.class::isInstance).isEmpty()
                    && EcoreUtil2.getContainerOfType(use, SelectQuery.class) instanceof SelectQuery query) {
                IntStream.range(0, arguments.size())
                        .filter(i -> !(call.value(i) instanceof Star) && arguments.get(i) instanceof Expr.Slot)
                        .forEach(i -> state.passedToAggregates(query).add(arguments.get(i)));
            }
            return value;
        } catch (Rejection fault) {
            throw state.range().contains(Nodes.range(body)) && macro.file() == state.file()
                    ? fault
                    : fault.movedTo(Nodes.range(use, "name"), "In the expression '" + use.getName() + "': ");
        } finally {
            state.complexity().leave(macro);
        }
    }

    /** The body names only its parameters and their properties, but may aggregate and look back as its caller may. */
    private static Scope bodyScope(List<Binding> parameters, Scope caller) {
        Scope scope = caller.root()
                .withSubqueries(caller.subqueries())
                .aggregating(caller.aggregator())
                .with(caller.lookback())
                .with(caller.streams().stream()
                        .map(stream -> new Binding(null, null, stream.value(), false, stream.history()))
                        .toList());
        for (Binding parameter : parameters) {
            if (parameter.value().type() instanceof EventType) {
                scope = scope.withFallback(Binding.nameless(parameter.value()));
            }
        }
        return scope.with(parameters);
    }
}

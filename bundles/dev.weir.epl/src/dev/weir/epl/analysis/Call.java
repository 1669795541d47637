package dev.weir.epl.analysis;

import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Name;
import dev.weir.epl.catalog.Catalog;
import dev.weir.plan.Expr;
import dev.weir.plan.SortKey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * The written arguments of a function, method, window or timer, and the checks on their form.
 *
 * @param owner the element whose {@code name} is being called
 * @param usage ends the sentence about wrong arguments
 */
record Call(EObject owner, String name, List<Argument> arguments, Supplier<String> usage) {
    static Call of(Name call, Scope scope) {
        return of(call, call.getName(), call.getArguments(), scope, Catalog.Kind.FUNCTION);
    }

    static Call of(EObject owner, String name, @Nullable Arguments arguments, Scope scope, Catalog.Kind kind) {
        Supplier<String> usage = () -> Catalog.find(kind, name)
                .map(entry -> "Write " + entry.signature() + ", as in " + entry.example() + ".")
                .orElse("Check its declaration.");
        if (arguments == null) {
            return new Call(owner, name, List.of(), usage);
        }
        scope.covering(arguments);
        Call call = new Call(owner, name, arguments.getItems(), usage);
        if (arguments.getQuery() != null) {
            throw Rejection.of(
                    arguments,
                    EplCode.WRONG_ARGUMENTS,
                    "A subquery needs parentheses of its own: " + name + "((select …)).");
        }
        if (arguments.isDistinct() && kind != Catalog.Kind.AGGREGATE) {
            throw call.wrong(arguments, "does not take 'distinct'");
        }
        return call;
    }

    int size() {
        return arguments.size();
    }

    Call takes(int least, int most) {
        if (size() < least || size() > most) {
            String count = least == most
                    ? String.valueOf(least)
                    : most == Integer.MAX_VALUE ? least + " or more" : least + " to " + most;
            throw wrong(owner, "takes " + count + (count.equals("1") ? " argument" : " arguments") + ", not " + size());
        }
        return this;
    }

    /** An argument that is a plain expression. */
    Expression value(int index) {
        Argument argument = arguments.get(index);
        if (argument.isDescending()
                || argument.getType() != null
                || argument.getSecond() != null
                || argument.getLambda() != null) {
            throw wrong(argument, "needs a plain value here");
        }
        return argument.getValue();
    }

    List<Expression> values() {
        return IntStream.range(0, size()).mapToObj(this::value).toList();
    }

    /** The arguments from one position on, each with an optional {@code asc} or {@code desc}. */
    List<SortKey> sortKeys(int from, Scope scope) {
        List<SortKey> keys = new ArrayList<>();
        for (int i = from; i < size(); i++) {
            Argument argument = arguments.get(i);
            keys.add(sortKey(argument.isDescending() ? argument.getValue() : value(i), argument.isDescending(), scope));
        }
        return List.copyOf(keys);
    }

    static SortKey sortKey(Expression node, boolean descending, Scope scope) {
        return new SortKey(ordered(Expressions.of(node, scope), node, scope), descending);
    }

    static Expr ordered(Expr value, EObject node, Scope scope) {
        if (!(value.type() instanceof Scalar)
                && !Comparable.class.isAssignableFrom(scope.classes().classOf(value.type()))) {
            throw Expressions.mismatch(node, "a value that has an order", value.type());
        }
        return value;
    }

    /** The value of {@code label: value}; null if there is none. */
    @Nullable
    Expression labelled(String label) {
        return arguments.stream()
                .filter(argument -> hasLabel(argument, label))
                .map(Argument::getSecond)
                .findFirst()
                .orElse(null);
    }

    Call without(String label) {
        return new Call(
                owner,
                name,
                arguments.stream()
                        .filter(argument -> !hasLabel(argument, label))
                        .toList(),
                usage);
    }

    private static boolean hasLabel(Argument argument, String label) {
        return argument.getSecond() != null && label.equalsIgnoreCase(Expressions.word(argument.getValue()));
    }

    Rejection wrong(EObject node, String fault) {
        return Rejection.of(node, EplCode.WRONG_ARGUMENTS, "'" + name + "' " + fault + ". " + usage.get());
    }
}

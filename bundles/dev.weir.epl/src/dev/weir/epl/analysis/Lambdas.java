package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Name;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.library.Lists;
import java.util.ArrayList;
import java.util.List;

/** Binds the parameters of a method's lambdas to one collection's item, index and size. */
final class Lambdas {
    private final Call call;
    private final Expr array;
    private final Scope scope;
    private final Expr.Slot item;
    private final Expr.Slot index;

    Lambdas(Call call, Expr array, Scope scope) {
        this.call = call;
        this.array = array;
        this.scope = scope;
        this.item = new Expr.Slot(scope.state().newSlot(), ((ArrayType) array.type()).element());
        this.index = new Expr.Slot(scope.state().newSlot(), Scalar.INT);
    }

    Expr item() {
        return item;
    }

    /** The value for every item. */
    Expr each(Expr value) {
        return value.equals(item) ? array : new Expr.Each(array, item.slot(), index.slot(), value);
    }

    /** Every item with its key, as {@link Lists} takes them. */
    Expr keyed(Expr value, Expr key) {
        return each(Terms.callStatic(Lists.class, "keyed", new JavaType(Lists.Keyed.class.getName()), value, key));
    }

    Expr value(int position) {
        return Expressions.of(body(position), inside(position, List.of()));
    }

    Expr condition() {
        call.takes(1, 1);
        return Expressions.condition(body(0), inside(0, List.of()));
    }

    /** The lambda's value or, without a lambda, the item itself, which then must not be an event. */
    Expr valueOrItem() {
        if (call.takes(0, 1).size() == 0 && item.type() instanceof EventType) {
            throw call.wrong(call.owner(), "needs a lambda to pick a value from each event");
        }
        return call.size() == 0 ? item : value(0);
    }

    /** The result starts with the first value's type, and widens if the step needs it to. */
    Expr reduce() {
        Expr initial = Expressions.of(call.takes(2, 2).value(0), scope);
        int slot = scope.state().newSlot();
        Expr step = Expressions.of(body(1), inside(1, List.of(new Expr.Slot(slot, initial.type()))));
        Type type =
                Expressions.common(List.of(initial, step), List.of(call.value(0), body(1)), "The start and the steps");
        if (!type.equals(initial.type())) {
            step = Expressions.as(type, body(1), inside(1, List.of(new Expr.Slot(slot, type))));
        }
        return new Expr.Reduce(
                array,
                item.slot(),
                index.slot(),
                slot,
                Conversions.convert(initial, type),
                Conversions.convert(step, type));
    }

    private Expression body(int position) {
        Argument argument = call.arguments().get(position);
        if (argument.getLambda() == null) {
            throw call.wrong(argument, "needs a lambda here");
        }
        return argument.getLambda();
    }

    private Scope inside(int position, List<Expr> leading) {
        List<Name> names = Macros.parameters(call.arguments().get(position));
        List<Expr> values = new ArrayList<>(leading);
        values.addAll(List.of(item, index, Terms.call(Builtin.SIZE, Scalar.INT, array)));
        if (names.size() <= leading.size() || names.size() > values.size()) {
            throw call.wrong(
                    call.arguments().get(position).getValue(),
                    "gives its lambda " + (leading.isEmpty() ? "" : "the result so far, ")
                            + "the item, and optionally its index and the number of items");
        }
        List<Binding> parameters = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            Name name = names.get(i);
            if (scope.named(name.getName()) != null) {
                throw Rejection.of(
                        name,
                        EplCode.DUPLICATE_NAME,
                        "'" + name.getName() + "' already names something here. Choose another name.");
            }
            parameters.add(Binding.local(
                    scope.state()
                            .declare(
                                    name,
                                    Symbol.Kind.LOCAL,
                                    name.getName(),
                                    values.get(i).type()),
                    values.get(i)));
        }
        return (item.type() instanceof EventType ? scope.withFallback(Binding.nameless(item)) : scope).with(parameters);
    }
}

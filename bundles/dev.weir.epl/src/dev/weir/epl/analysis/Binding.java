package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.Symbol;
import dev.weir.plan.Expr;
import org.jspecify.annotations.Nullable;

/**
 * A name that expressions can use: a stream, a tag, a parameter.
 *
 * @param symbol null for a stream with no alias
 * @param typeName a stream also answers to the name of its type
 * @param open whether its properties can be named without it
 */
record Binding(@Nullable Symbol symbol, @Nullable String typeName, Expr value, boolean open, History history) {
    /** What there is to know about a stream's earlier events. */
    enum History {
        /** It is not a stream of the {@code from} clause. */
        NONE,
        /** Its events never leave. */
        UNBOUNDED,
        /** Its events leave, in no useful order. */
        HELD,
        /** One window holds its events in an order, as {@code prev} needs. */
        ORDERED
    }

    static Binding local(Symbol symbol, Expr value) {
        return new Binding(symbol, null, value, false, History.NONE);
    }

    static Binding local(String name, Expr value) {
        return local(new Symbol(Symbol.Kind.LOCAL, name, null, value.type(), null), value);
    }

    /** An event whose properties are named directly. */
    static Binding event(@Nullable Symbol alias, Expr value) {
        return new Binding(alias, ((EventType) value.type()).name(), value, true, History.NONE);
    }

    /** The same for an event that has no name of any kind. */
    static Binding nameless(Expr value) {
        return new Binding(null, null, value, true, History.NONE);
    }

    @Nullable
    String name() {
        return symbol == null ? null : symbol.name();
    }

    /** What to call it in a message. */
    String label() {
        return symbol != null
                ? symbol.name()
                : typeName != null ? typeName : value.type().toString();
    }

    /** The column that a bare property name means here, or -1. */
    int column(String property) {
        return open && value.type() instanceof EventType type ? type.indexOf(property) : -1;
    }

    Binding with(History newHistory) {
        return new Binding(symbol, typeName, value, open, newHistory);
    }

    Binding closed() {
        return new Binding(symbol, typeName, value, false, History.NONE);
    }
}

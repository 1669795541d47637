package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.ColumnDeclaration;
import dev.weir.epl.ast.ExpressionDeclaration;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Context;
import dev.weir.plan.Expr;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that a module declares. All kinds share one set of names. */
sealed interface Declared {
    Symbol symbol();

    /** The context that it lives in. */
    default @Nullable String context() {
        return null;
    }

    /** A stream, named window or table. */
    sealed interface Rows extends Declared {
        EventType type();
    }

    /** @param traits what {@code create schema} or {@code insert into} says about it besides its properties */
    record Events(Symbol symbol, EventType type, Traits traits) implements Rows {
        /** One that no text declares. */
        static Events implicit(EventType type) {
            return new Events(new Symbol(Symbol.Kind.EVENT_TYPE, type.name(), null, type, null), type, Traits.NONE);
        }
    }

    /**
     * @param copied whether it was made by {@code insert into … select *}, and so takes only events of that shape
     * @param variants for a variant schema, the types that it takes, or none if it takes any
     */
    record Traits(
            boolean copied,
            @Nullable String start,
            @Nullable String end,
            List<String> supertypes,
            @Nullable List<String> variants) {
        static final Traits NONE = new Traits(false, null, null, List.of(), null);

        boolean takesAnything() {
            return variants != null && variants.isEmpty();
        }

        /** For a stream that copies these events. */
        Traits copy() {
            return new Traits(true, start, end, List.of(), null);
        }

        /** For a named window modelled on these events. */
        Traits timing() {
            return new Traits(false, start, end, List.of(), null);
        }
    }

    record NamedWindow(
            Symbol symbol,
            EventType type,
            Traits traits,
            @Nullable String context) implements Rows {}

    record Table(
            Symbol symbol,
            EventType type,
            List<Integer> keys,
            Map<Integer, TableColumn> aggregates,
            @Nullable String context)
            implements Rows {}

    /** @param written the declaration, whose sort keys {@code into table} borrows */
    record TableColumn(AggregateCall call, ColumnDeclaration written) {}

    /** @param value the variable itself, or a constant one's value */
    record Variable(
            Symbol symbol,
            Expr value,
            boolean constant,
            @Nullable String context) implements Declared {}

    record Partitions(Symbol symbol, List<Context> levels, List<String> levelNames) implements Declared {}

    record Macro(Symbol symbol, ExpressionDeclaration written, SourceFile file) implements Declared {}
}

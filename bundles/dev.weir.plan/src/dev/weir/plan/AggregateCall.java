package dev.weir.plan;

import dev.weir.api.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One running aggregate. Equal calls in a statement should share one position in its list.
 *
 * @param order for {@code sorted} and the {@code minby} family, which take their value from the first in this order
 * @param extension for {@link Kind#CUSTOM}
 * @param heldSlot the stream whose events it holds, if it {@link #readsAnew} or is in a join. There it holds each once, in
 *     however many results it takes part
 */
public record AggregateCall(
        Kind kind,
        List<Expr> arguments,
        boolean distinct,
        @Nullable Expr filter,
        List<SortKey> order,
        Type type,
        @Nullable Extension extension,
        @Nullable Integer heldSlot)
        implements Node {
    public AggregateCall(
            Kind kind,
            List<Expr> arguments,
            boolean distinct,
            @Nullable Expr filter,
            List<SortKey> order,
            Type type,
            @Nullable Extension extension) {
        this(kind, arguments, distinct, filter, order, type, extension, null);
    }

    public AggregateCall(
            Kind kind, List<Expr> arguments, boolean distinct, @Nullable Expr filter, List<SortKey> order, Type type) {
        this(kind, arguments, distinct, filter, order, type, null);
    }

    /** Whether its value for a held event may change, and so is worked out each time that the aggregate is read. */
    public boolean readsAnew() {
        return (kind == Kind.FIRST || kind == Kind.LAST || kind == Kind.WINDOW)
                && Nodes.contains(
                        arguments.getFirst(),
                        node -> node instanceof Expr.Variable
                                || node instanceof Expr.TableRow
                                || node instanceof Expr.SubqueryResult
                                || node instanceof Expr.Call call && call.function() == Builtin.CURRENT_TIMESTAMP);
    }

    /** Each takes one argument, the value, unless it says otherwise. */
    public enum Kind {
        /** No argument for {@code count(*)}. */
        COUNT,
        /** The argument has the result's type: {@code int}, {@code long}, {@code float}, {@code double} or a big one. */
        SUM,
        /** Any number. Gives a decimal for the big types and otherwise a {@code double}. */
        AVG,
        MIN,
        MAX,
        /** This and the next two take a {@code double}. */
        MEDIAN,
        STDDEV,
        AVEDEV,
        /** An optional second argument, an {@code int} evaluated on reading, counts from that end. */
        FIRST,
        LAST,
        WINDOW,
        /** The value and an {@code int} constant. */
        NTH,
        SORTED,
        /** {@code minby}; {@code maxby} is the same with its keys descending. */
        FIRST_BY,
        /** One of the project's own. */
        CUSTOM,
        /** This and the next five ignore rows that leave. So do {@code min} and {@code max} where there is no window. */
        MIN_EVER,
        MAX_EVER,
        FIRST_EVER,
        LAST_EVER,
        COUNT_EVER,
        FIRST_BY_EVER,
        /** {@code rate(period)}: a {@code long} constant in milliseconds. */
        RATE_PER_PERIOD,
        /** {@code rate(timestamp[, quantity])}: a {@code long} and perhaps a {@code double}. */
        RATE,
        /** A table's column: a text, then {@code int} constants for the width, the depth and the length of the top list. */
        COUNT_MIN_SKETCH,
        /** No argument. */
        LEAVING;

        /** Whether its value still shows rows that have left. */
        public boolean remembersLeavers() {
            return ordinal() >= MIN_EVER.ordinal();
        }
    }
}

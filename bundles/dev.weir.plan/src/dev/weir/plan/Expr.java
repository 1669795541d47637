package dev.weir.plan;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A typed expression. Unless a node says otherwise, a null operand makes it null. */
public sealed interface Expr extends Node {
    Type type();

    /** An expression whose value is true, false or null. */
    sealed interface Condition extends Expr {
        @Override
        default Type type() {
            return Scalar.BOOLEAN;
        }
    }

    /** @param value null, an instance of the scalar's boxed class, or a {@link List} for an array */
    record Constant(Type type, @Nullable Object value) implements Expr {
        public static final Constant TRUE = new Constant(Scalar.BOOLEAN, true);

        public static Constant of(int value) {
            return new Constant(Scalar.INT, value);
        }
    }

    /** What a slot holds: usually an event, which is null on the missing side of an outer join. */
    record Slot(int slot, Type type) implements Expr {}

    /** A column of an event. */
    record Field(Expr event, int column) implements Expr {
        @Override
        public Type type() {
            return property().type();
        }

        public Property property() {
            return ((EventType) event.type()).property(column);
        }
    }

    /** A variable that can change. The analyzer replaces a constant one with its value where it knows it. */
    record Variable(String name, Type type) implements Expr {}

    /**
     * On {@code int}, {@code long}, {@code float}, {@code double} or a big type. EPL's {@code /} converts its operands
     * to {@code double} unless they are big. A whole or big number divided by zero is null.
     */
    record Arithmetic(Operator operator, Expr left, Expr right, Type type) implements Expr {
        public enum Operator {
            ADD,
            SUBTRACT,
            MULTIPLY,
            DIVIDE,
            REMAINDER
        }
    }

    record Comparison(Operator operator, Expr left, Expr right) implements Condition {
        /** {@code IS} and {@code IS_NOT} treat null as a value, and are never null. */
        public enum Operator {
            EQUAL,
            NOT_EQUAL,
            LESS,
            LESS_OR_EQUAL,
            GREATER,
            GREATER_OR_EQUAL,
            IS,
            IS_NOT
        }
    }

    record And(List<Expr> operands) implements Condition {}

    record Or(List<Expr> operands) implements Condition {}

    record Not(Expr operand) implements Condition {}

    /**
     * {@code between} and {@code in [low:high)}. Reversed bounds are swapped. It is false for a null value, and no value
     * lies within a null bound.
     */
    record Range(Expr value, Expr low, Expr high, boolean lowIncluded, boolean highIncluded, boolean negated)
            implements Condition {}

    /**
     * {@code value op any (…)} or {@code all (…)}; {@code in} is {@code = any} and {@code not in} is {@code != all}.
     * A candidate has the value's type, or else is an array, collection or map whose items (or keys) are candidates,
     * which the engine converts to the value's type. A subquery is a candidate of kind {@code ALL}.
     */
    record Quantified(Comparison.Operator operator, boolean all, Expr value, List<Expr> candidates)
            implements Condition {}

    /** {@code case x when y} compares with {@code IS}. With no {@code else}, {@code otherwise} is a null constant. */
    record Case(List<When> branches, Expr otherwise) implements Expr {
        public record When(Expr condition, Expr value) implements Node {}

        @Override
        public Type type() {
            return otherwise.type();
        }
    }

    /**
     * A promotion or a {@code cast}: between numbers, to and from text, from {@code object} or to it. A value of the
     * wrong class becomes null. From one event type to another, or between events and maps, columns go by name; arrays
     * convert item by item.
     */
    record Convert(Expr value, Type type) implements Expr {}

    record Call(Builtin function, List<Expr> arguments, Type type) implements Expr {}

    /**
     * A Java method, constructor ({@code <init>}) or field (a descriptor with no parentheses); static if there is no
     * receiver. A null receiver, or null for a primitive parameter, makes it null. Arguments for primitive parameters
     * have exactly that type, and variable arguments are packed with {@link Builtin#ARRAY}. The engine passes an event
     * as its Java object or as a map, and an array as the parameter's class.
     *
     * @param owner a binary class name
     * @param descriptor as in a class file
     */
    record JavaCall(
            String owner,
            boolean ownerIsInterface,
            String name,
            String descriptor,
            @Nullable Expr receiver,
            List<Expr> arguments,
            Type type)
            implements Expr {}

    /**
     * A new event, with one value for each column.
     *
     * @param origin an event whose source object the new one keeps, as in {@code insert into B select * from A}. If its
     *     type is {@code object}, the event itself becomes the source, as a variant stream needs
     */
    record NewRow(
            EventType type, List<Expr> values, @Nullable Expr origin) implements Expr {}

    /** The current value of an aggregate of the enclosing selection, subquery, statistics stage or window condition. */
    record Aggregate(int index, Type type) implements Expr {}

    /** An aggregate over the items of an array, each put into {@code slot} in turn. A null array counts as empty. */
    record Fold(AggregateCall call, Expr array, int slot) implements Expr {
        @Override
        public Type type() {
            return call.type();
        }
    }

    /** An array of what {@code value} gives for each item, which it finds in a slot beside its {@code int} index. */
    record Each(Expr array, int itemSlot, int indexSlot, Expr value) implements Expr {
        @Override
        public Type type() {
            return new ArrayType(value.type());
        }
    }

    /** Evaluates {@code step} for each item, with the result so far in {@code resultSlot}. */
    record Reduce(Expr array, int itemSlot, int indexSlot, int resultSlot, Expr initial, Expr step) implements Expr {
        @Override
        public Type type() {
            return step.type();
        }
    }

    /**
     * Evaluates {@code value} with other events of the stream in {@code slot}.
     *
     * @param index an {@code int}, for the first three kinds, and a constant for {@code PRIOR}; otherwise constant 0
     */
    record Previous(Kind kind, int slot, Expr index, Expr value, Type type) implements Expr {
        /** For {@code PERC} (a {@code double}) and {@code TREND} (an {@code int}) the value is a {@code double}. */
        public enum Kind {
            PREV,
            TAIL,
            PRIOR,
            COUNT,
            WINDOW,
            PERC,
            TREND
        }
    }

    /** @param index a position in {@link Statement#subqueries} */
    record SubqueryResult(int index, Kind kind, Type type) implements Expr {
        /** {@code SINGLE} is null unless there is exactly one row; {@code ALL} is an array. */
        public enum Kind {
            SINGLE,
            EXISTS,
            ALL
        }
    }

    /** The row with this primary key in the table called {@code type.name()}, or null. */
    record TableRow(EventType type, List<Expr> keys) implements Expr {}
}

package dev.weir.plan;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How an index can narrow down the rows of one slot that satisfy a condition. It never misses a row.
 *
 * @param equalities properties that must equal a value known beforehand
 * @param range a property that must lie within such values, ends included
 * @param rest the conjuncts that the equalities do not already settle
 */
public record Access(List<Equality> equalities, @Nullable Bounds range, List<Expr> rest) implements Node {

    /** A property of the row, perhaps nested, as a value of this type. It names no slot, so statements can share it. */
    public record Path(EventType root, List<Integer> columns, Type type) implements Node {
        public Expr in(int slot) {
            Expr value = new Expr.Slot(slot, root);
            for (int column : columns) {
                value = new Expr.Field(value, column);
            }
            return value.type().equals(type) ? value : new Expr.Convert(value, type);
        }

        /** Whether it is one of the row's own columns, as it stands. */
        public boolean isColumn() {
            return columns.size() == 1 && root.property(columns.getFirst()).type() == type;
        }

        static @Nullable Path of(Expr expr, int slot) {
            Deque<Integer> columns = new ArrayDeque<>();
            Expr at = expr instanceof Expr.Convert convert
                            && isNumber(convert.type())
                            && isNumber(convert.value().type())
                    ? convert.value()
                    : expr;
            while (at instanceof Expr.Field field) {
                columns.push(field.column());
                at = field.event();
            }
            return at instanceof Expr.Slot root && root.slot() == slot && !columns.isEmpty()
                    ? new Path((EventType) root.type(), List.copyOf(columns), expr.type())
                    : null;
        }
    }

    /** @param values one, or for an {@code in} list, several */
    public record Equality(Path path, List<Expr> values) implements Node {}

    /** Where it has both ends, they may be the wrong way round. */
    public record Bounds(
            Path path, @Nullable Expr low, @Nullable Expr high) implements Node {
        boolean isClosed() {
            return low != null && high != null;
        }
    }

    /** @param known whether an expression can be evaluated before the row is at hand */
    public static Access of(List<Expr> conjuncts, int slot, Predicate<Expr> known) {
        Builder builder = new Builder(slot, value -> !Exprs.slots(value).get(slot) && known.test(value));
        conjuncts.forEach(builder::add);
        builder.equalities.sort(
                Comparator.comparing(equality -> equality.path().columns().getFirst()));
        return new Access(builder.equalities, builder.range, builder.rest);
    }

    /** For a stream's filter. The {@link #rest} is the filter's alone, since {@code where} is tested in any case. */
    public static Access forFilter(Source.Events events, List<Expr> keysInWhere) {
        Access own = of(Exprs.conjuncts(events.filter()), events.slot(), Exprs::isStable);
        if (keysInWhere.isEmpty()) {
            return own;
        }
        List<Expr> conjuncts = new ArrayList<>(Exprs.conjuncts(events.filter()));
        conjuncts.addAll(keysInWhere);
        return new Access(of(conjuncts, events.slot(), Exprs::isStable).equalities, own.range, own.rest);
    }

    /** For a search among held rows, whose values are worked out at each search while these slots are not yet filled. */
    public static Access forLookup(List<Expr> conjuncts, int slot, BitSet unfilled) {
        return of(
                conjuncts,
                slot,
                value -> !Exprs.slots(value).intersects(unfilled) && !Nodes.contains(value, Exprs::dependsOnStatement));
    }

    public boolean isScan() {
        return equalities.isEmpty() && range == null;
    }

    /** The one value that each of these columns must have; empty unless all of them have one. */
    public List<Expr> valuesOf(List<Integer> columns) {
        List<Expr> values = columns.stream()
                .flatMap(column -> equalities.stream()
                        .filter(equality -> equality.path().isColumn()
                                && equality.path().columns().contains(column)
                                && equality.values().size() == 1)
                        .limit(1))
                .map(equality -> equality.values().getFirst())
                .toList();
        return values.size() == columns.size() ? values : List.of();
    }

    /** Floating-point and decimal values can be equal without having the same hash. */
    static boolean isHashable(Type type) {
        return type instanceof Scalar scalar
                && (scalar.isWhole() || scalar == Scalar.STRING || scalar == Scalar.BOOLEAN || scalar == Scalar.CHAR);
    }

    private static boolean isNumber(Type type) {
        return type instanceof Scalar scalar && scalar.isNumber();
    }

    private static final class Builder {
        final List<Equality> equalities = new ArrayList<>();
        final List<Expr> rest = new ArrayList<>();

        @Nullable
        Bounds range;

        private final int slot;
        private final Predicate<Expr> known;

        Builder(int slot, Predicate<Expr> known) {
            this.slot = slot;
            this.known = known;
        }

        void add(Expr conjunct) {
            boolean settled = switch (conjunct) {
                case Expr.Comparison c ->
                    compare(c.left(), c.operator(), c.right())
                            || compare(c.right(), Exprs.mirror(c.operator()), c.left());
                case Expr.Quantified in
                when in.operator() == Expr.Comparison.Operator.EQUAL && !in.all() -> equal(in.value(), in.candidates());
                case Expr.Range between
                when !between.negated() -> bound(between.value(), between.low(), between.high());
                default -> false;
            };
            if (!settled) {
                rest.add(conjunct);
            }
        }

        private boolean compare(Expr property, Expr.Comparison.Operator operator, Expr value) {
            return switch (operator) {
                case EQUAL -> equal(property, List.of(value)) || bound(property, value, value);
                case GREATER, GREATER_OR_EQUAL -> bound(property, value, null);
                case LESS, LESS_OR_EQUAL -> bound(property, null, value);
                default -> false;
            };
        }

        private boolean equal(Expr property, List<Expr> values) {
            Path path = Path.of(property, slot);
            boolean secondList = values.size() > 1
                    && equalities.stream().anyMatch(other -> other.values().size() > 1);
            ArrayType list = new ArrayType(property.type());
            if (path == null
                    || !isHashable(property.type())
                    || secondList
                    || !values.stream()
                            .allMatch(value -> (value.type().equals(property.type())
                                            || value instanceof Expr.Constant
                                                    && value.type().equals(list))
                                    && known.test(value))) {
                return false;
            }
            List<Expr> items = new ArrayList<>();
            for (Expr value : values) {
                if (value instanceof Expr.Constant constant && constant.value() instanceof List<?> constants) {
                    constants.forEach(item -> items.add(new Expr.Constant(property.type(), item)));
                } else {
                    items.add(value);
                }
            }
            equalities.add(new Equality(path, items));
            return true;
        }

        /**
         * A range only narrows the search, so this never settles the conjunct. The two ends of a {@code between} stay
         * together, since either may be the lower.
         */
        private boolean bound(Expr property, @Nullable Expr low, @Nullable Expr high) {
            Path path = Path.of(property, slot);
            if (path != null
                    && isNumber(path.type())
                    && (low == null || known.test(low))
                    && (high == null || known.test(high))) {
                if (range == null || range.path().equals(path) && low != null && high != null && !range.isClosed()) {
                    range = new Bounds(path, low, high);
                } else if (range.path().equals(path)) {
                    range = new Bounds(
                            path, range.low() == null ? low : range.low(), range.high() == null ? high : range.high());
                }
            }
            return false;
        }
    }
}

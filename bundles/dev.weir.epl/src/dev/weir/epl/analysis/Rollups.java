package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.GroupingSets;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.Parentheses;
import dev.weir.epl.catalog.Catalog;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Expr;
import dev.weir.plan.Grouping;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/**
 * {@code group by} with {@code rollup}, {@code cube} or {@code grouping sets}. Outside aggregates, a key stands for its
 * value at the levels that have it and for null at the others.
 */
final class Rollups {
    private static final int MAX_LEVELS = 1_024;

    private final Function<Expression, Expr> analyzeKey;
    private final Scope scope;
    private final List<Expr> keys = new ArrayList<>();
    private final List<Set<Expr>> levels;
    private final Expr.Slot slot;

    Rollups(List<Expression> written, Function<Expression, Expr> analyzeKey, Scope scope) {
        this.analyzeKey = analyzeKey;
        this.scope = scope;
        List<Set<Expr>> product = List.of(Set.of());
        for (Expression item : written) {
            List<Set<Expr>> factor = levelsOf(item);
            requireFew((long) product.size() * factor.size(), item);
            product = product.stream()
                    .flatMap(left -> factor.stream().map(right -> union(List.of(left, right))))
                    .toList();
        }
        if (Set.copyOf(product).size() < product.size() || keys.isEmpty()) {
            throw Rejection.of(
                    written.getLast(),
                    EplCode.NOT_GROUPED,
                    "This gives the same grouping twice, or none with a key. List each key once.");
        }
        this.levels = product;
        this.slot = new Expr.Slot(scope.state().newSlot(), Grouping.Levels.TYPE);
    }

    static boolean isLevels(Expression node) {
        return node instanceof GroupingSets
                || node instanceof Name call
                        && call.getArguments() != null
                        && call.getName().matches("(?i)rollup|cube");
    }

    private List<Set<Expr>> levelsOf(Expression node) {
        if (node instanceof GroupingSets sets) {
            return Call.of(node, "grouping sets", sets.getArguments(), scope, Catalog.Kind.FUNCTION)
                    .takes(1, MAX_LEVELS)
                    .values()
                    .stream()
                    .flatMap(item -> levelsOf(item).stream())
                    .toList();
        }
        if (!isLevels(node)) {
            return List.of(together(node));
        }
        List<Set<Expr>> parts = Call.of((Name) node, scope).takes(1, MAX_LEVELS).values().stream()
                .map(this::together)
                .toList();
        int size = parts.size();
        if (((Name) node).getName().equalsIgnoreCase("rollup")) {
            return IntStream.rangeClosed(0, size)
                    .mapToObj(dropped -> union(parts.subList(0, size - dropped)))
                    .toList();
        }
        requireFew(1L << Math.min(size, Integer.SIZE), node);
        return IntStream.range(0, 1 << size)
                .mapToObj(dropped -> union(IntStream.range(0, size)
                        .filter(i -> (dropped >> (size - 1 - i) & 1) == 0)
                        .mapToObj(parts::get)
                        .toList()))
                .toList();
    }

    private Set<Expr> together(Expression node) {
        List<Expr> own = (node instanceof Parentheses list ? list.getItems() : List.of(node))
                .stream().map(analyzeKey).toList();
        own.stream().filter(key -> !keys.contains(key)).forEach(keys::add);
        return Set.copyOf(own);
    }

    private static Set<Expr> union(List<Set<Expr>> sets) {
        return sets.stream().flatMap(Set::stream).collect(Collectors.toSet());
    }

    private static void requireFew(long count, Expression node) {
        if (count > MAX_LEVELS) {
            throw Rejection.of(
                    node,
                    EplCode.TOO_COMPLEX,
                    "This makes more than " + MAX_LEVELS + " groupings. List the ones you need in 'grouping sets'.");
        }
    }

    Grouping.Levels levels() {
        return new Grouping.Levels(slot.slot(), levels.size());
    }

    List<Expr> groupBy() {
        List<Expr> masked = new ArrayList<>(keys.stream().map(this::masked).toList());
        masked.addFirst(Terms.field(slot, 0));
        return List.copyOf(masked);
    }

    /** Any value but a key stays as it is. */
    Expr masked(Expr value) {
        return keys.contains(value) ? Terms.choose(isKept(value), value, Terms.nothing(value.type())) : value;
    }

    private Expr isKept(Expr key) {
        List<Expr> numbers = IntStream.range(0, levels.size())
                .filter(level -> levels.get(level).contains(key))
                .<Expr>mapToObj(Expr.Constant::of)
                .toList();
        return new Expr.Quantified(Expr.Comparison.Operator.EQUAL, false, Terms.field(slot, 0), numbers);
    }

    /** {@code grouping} and {@code grouping_id}: one bit for each argument, set where it is rolled up. */
    static Expr grouping(Call call, Scope scope) {
        Rollups rollups = scope.aggregator() == null ? null : scope.aggregator().rollups();
        if (rollups == null) {
            throw Rejection.ofName(
                    call.owner(),
                    EplCode.MISPLACED_EXPRESSION,
                    "'" + call.name()
                            + "' needs a rollup, a cube or grouping sets. Use it in 'select', 'having' or 'order by' of such a query.");
        }
        Expr bits = Expr.Constant.of(0);
        for (Expression node : call.takes(1, call.name().equals("grouping") ? 1 : Integer.SIZE - 1)
                .values()) {
            Expr key = Expressions.of(node, scope.in("'" + call.name() + "'"));
            if (!rollups.keys.contains(key) && node instanceof Name) {
                // In 'order by', a column may have the name of a key.
                key = rollups.analyzeKey.apply(node);
            }
            if (!rollups.keys.contains(key)) {
                throw Rejection.of(node, EplCode.NOT_GROUPED, "This is not a key of 'group by'. Name one that is.");
            }
            Expr bit = Terms.choose(rollups.isKept(key), Expr.Constant.of(0), Expr.Constant.of(1));
            bits = Operations.arithmetic(
                    Expr.Arithmetic.Operator.ADD,
                    Operations.arithmetic(Expr.Arithmetic.Operator.MULTIPLY, bits, Expr.Constant.of(2)),
                    bit);
        }
        return bits;
    }

    /** The same aggregator, in a place where keys may be rolled up. */
    Aggregator around(Aggregator inner) {
        return new Aggregator() {
            @Override
            public Expr add(AggregateCall call, EObject written) {
                return inner.add(call, written);
            }

            @Override
            public Expr addLocal(AggregateCall call, List<Expr> own, EObject written) {
                throw Rejection.of(
                        written,
                        EplCode.MISPLACED_AGGREGATE,
                        "A rollup already groups at several levels. Remove 'group_by:'.");
            }

            @Override
            public Rollups rollups() {
                return Rollups.this;
            }

            @Override
            public Expr masked(Expr value) {
                return Rollups.this.masked(value);
            }

            @Override
            public Call complete(Call call) {
                return inner.complete(call);
            }
        };
    }
}

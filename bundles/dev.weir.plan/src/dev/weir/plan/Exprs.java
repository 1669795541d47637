package dev.weir.plan;

import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Questions about expressions that planners ask. */
public final class Exprs {
    private static final Set<Builtin> SIMPLE_FUNCTIONS =
            EnumSet.of(Builtin.CONCAT, Builtin.COALESCE, Builtin.MIN, Builtin.MAX, Builtin.LIKE);

    private Exprs() {}

    /** The operands of a condition's outermost {@code and}s. */
    public static List<Expr> conjuncts(@Nullable Expr condition) {
        if (condition instanceof Expr.And and) {
            return and.operands().stream()
                    .flatMap(operand -> conjuncts(operand).stream())
                    .toList();
        }
        return condition == null ? List.of() : List.of(condition);
    }

    /** The conjunction of these conditions; null for none. */
    public static @Nullable Expr allOf(List<Expr> conditions) {
        if (conditions.isEmpty()) {
            return null;
        }
        return conditions.size() == 1 ? conditions.getFirst() : new Expr.And(List.copyOf(conditions));
    }

    /** The conjunction of two conditions, either of which may be missing. */
    public static @Nullable Expr both(@Nullable Expr first, @Nullable Expr second) {
        return first == null ? second : second == null ? first : new Expr.And(List.of(first, second));
    }

    /** The slots that an expression reads, leaving aside what its subqueries read. */
    public static BitSet slots(@Nullable Object expressions) {
        BitSet slots = new BitSet();
        Nodes.find(expressions, Expr.Slot.class).forEach(slot -> slots.set(slot.slot()));
        return slots;
    }

    /** The slot at the root of a path such as {@code a.b.c}, or of a bare {@code a}; null for any other node. */
    public static Expr.@Nullable Slot rootOf(Node path) {
        return path instanceof Expr.Field field ? rootOf(field.event()) : path instanceof Expr.Slot slot ? slot : null;
    }

    /** The longest paths from a slot in a node or a list of them: {@code a.b.c}, but not its {@code a.b}. */
    static List<Expr> paths(Object expressions) {
        List<Expr> paths = new ArrayList<>();
        Nodes.walk(expressions, node -> {
            boolean isPath = rootOf(node) != null;
            if (isPath) {
                paths.add((Expr) node);
            }
            return !isPath;
        });
        return paths;
    }

    /** Whether the value depends on nothing but the rows in its slots, so that an index may remember it. */
    public static boolean isStable(Expr expr) {
        return !Nodes.contains(
                expr,
                node -> node instanceof Expr.Variable
                        || node instanceof Expr.JavaCall
                        || node instanceof Expr.TableRow
                        || dependsOnStatement(node)
                        || node instanceof Expr.Call call && call.function() == Builtin.CURRENT_TIMESTAMP);
    }

    /**
     * Whether it is {@link #isStable stable} and also cannot fail, so that nobody can tell how often it is evaluated.
     */
    public static boolean isSimple(@Nullable Expr expr) {
        return !Nodes.contains(expr, node -> switch (node) {
            case Expr.Slot slot -> false;
            case Expr.Case.When branch -> false;
            case Expr.Convert convert ->
                !isPlainNumber(convert.type()) || !isPlainNumber(convert.value().type());
            case Expr.Call call -> !SIMPLE_FUNCTIONS.contains(call.function()) || !isPlain(call.type());
            case Expr.Constant constant -> !isPlain(constant.type());
            case Expr.Field field -> !isPlain(field.type());
            case Expr.Arithmetic arithmetic -> !isPlain(arithmetic.type());
            case Expr.Condition condition -> false;
            case Expr.Case choice -> false;
            default -> true;
        });
    }

    private static boolean isPlain(Type type) {
        return isPlainNumber(type) || type == Scalar.STRING || type == Scalar.BOOLEAN || type == Scalar.NULL;
    }

    static boolean isPlainNumber(Type type) {
        return type instanceof Scalar scalar && (scalar.isWhole() || scalar.isFloating());
    }

    /** Whether a node reads what its statement holds or is doing, rather than slots and shared state. */
    public static boolean dependsOnStatement(Node node) {
        return node instanceof Expr.SubqueryResult
                || node instanceof Expr.Previous
                || node instanceof Expr.Aggregate
                || node instanceof Expr.Call call && call.function() == Builtin.ISTREAM;
    }

    /** The operator that gives the same answer with its operands swapped. */
    public static Expr.Comparison.Operator mirror(Expr.Comparison.Operator operator) {
        return switch (operator) {
            case LESS -> Expr.Comparison.Operator.GREATER;
            case LESS_OR_EQUAL -> Expr.Comparison.Operator.GREATER_OR_EQUAL;
            case GREATER -> Expr.Comparison.Operator.LESS;
            case GREATER_OR_EQUAL -> Expr.Comparison.Operator.LESS_OR_EQUAL;
            default -> operator;
        };
    }
}

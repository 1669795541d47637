package dev.weir.epl.analysis;

import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.NumberLiteral;
import dev.weir.epl.ast.Operation;
import dev.weir.epl.ast.Signed;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.Expr.Arithmetic.Operator;
import dev.weir.plan.library.Bits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Arithmetic, {@code ||} and the bitwise operators. */
final class Operations {
    private static final Map<String, Operator> ARITHMETIC = Map.of(
            "+", Operator.ADD,
            "-", Operator.SUBTRACT,
            "*", Operator.MULTIPLY,
            "/", Operator.DIVIDE,
            "%", Operator.REMAINDER);
    private static final Map<String, String> BITWISE = Map.of("&", "and", "|", "or", "^", "xor");

    private Operations() {}

    static Expr of(Operation node, Scope scope) {
        if (node.getOperators().getFirst().equals("||")) {
            return concatenation(node, scope);
        }
        if (node.getOperands().size() > Complexity.MAX_DEPTH) {
            throw Complexity.tooDeep(node);
        }
        List<Expr> values = Expressions.peers(node.getOperands(), scope, Scalar.DOUBLE);
        Expr result = values.getFirst();
        for (int i = 1; i < values.size(); i++) {
            String symbol = node.getOperators().get(i - 1);
            Operator operator = ARITHMETIC.get(symbol);
            result = operator == null
                    ? bitwise(node, symbol, result, values.get(i))
                    : arithmetic(
                            operator,
                            operand(result, node.getOperands().get(i - 1), symbol),
                            operand(values.get(i), node.getOperands().get(i), symbol));
        }
        return result;
    }

    private static Expr operand(Expr value, Expression node, String symbol) {
        if (value.type() == Scalar.STRING && symbol.equals("+")) {
            throw Rejection.of(
                    node,
                    EplCode.TYPE_MISMATCH,
                    "'+' adds numbers, but this is a string. To join strings, write '||'.");
        }
        return Expressions.requireNumber(value, node);
    }

    private static Expr concatenation(Operation node, Scope scope) {
        List<Expr> parts = new ArrayList<>();
        for (Expression operand : node.getOperands()) {
            Expr part = Expressions.of(operand, scope, Scalar.STRING);
            if (part.type() != Scalar.STRING) {
                throw Rejection.of(
                        operand,
                        EplCode.TYPE_MISMATCH,
                        "'||' joins strings, but this is " + Expressions.describe(part.type())
                                + (part.type() == Scalar.BOOLEAN
                                        ? ". For either of two conditions, write 'or'."
                                        : ". Convert it with cast(…, string)."));
            }
            parts.add(part);
        }
        return parts.stream().allMatch(part -> Terms.string(part) != null)
                ? Terms.text(parts.stream().map(Terms::string).collect(Collectors.joining()))
                : new Expr.Call(Builtin.CONCAT, List.copyOf(parts), Scalar.STRING);
    }

    private static Expr bitwise(Operation node, String symbol, Expr left, Expr right) {
        Type type = left.type();
        if (!type.equals(right.type()) || type != Scalar.BOOLEAN && !Conversions.isWhole(type)) {
            throw Rejection.of(
                    node,
                    EplCode.TYPE_MISMATCH,
                    "'" + symbol + "' needs two booleans or two whole numbers of one type, not "
                            + Expressions.describe(type) + " and " + Expressions.describe(right.type())
                            + ". Convert one with cast(…).");
        }
        String name = Objects.requireNonNull(BITWISE.get(symbol));
        if (type == Scalar.BOOLEAN) {
            return Terms.callStatic(
                    Boolean.class,
                    "logical" + Character.toUpperCase(name.charAt(0)) + name.substring(1),
                    type,
                    left,
                    right);
        }
        return Conversions.convert(
                Terms.callStatic(
                        Bits.class,
                        name,
                        Scalar.LONG,
                        Conversions.convert(left, Scalar.LONG),
                        Conversions.convert(right, Scalar.LONG)),
                type);
    }

    static Expr signed(Signed node, Scope scope) {
        if (node.getSign().equals("+")) {
            return Expressions.number(node.getOperand(), scope);
        }
        return node.getOperand() instanceof NumberLiteral literal
                ? Literals.number(literal, true)
                : arithmetic(Operator.MULTIPLY, Expr.Constant.of(-1), Expressions.number(node.getOperand(), scope));
    }

    /** Works out at once what it can, so that {@code #length(2 * 50)} has a constant size. */
    static Expr arithmetic(Operator operator, Expr left, Expr right) {
        Scalar promoted = Conversions.promoted(left.type(), right.type());
        Scalar type = operator == Operator.DIVIDE && promoted != Scalar.DECIMAL ? Scalar.DOUBLE : promoted;
        Number a = Terms.number(left);
        Number b = Terms.number(right);
        if (a != null && b != null && type == Scalar.DOUBLE) {
            return new Expr.Constant(type, fold(operator, a.doubleValue(), b.doubleValue()));
        }
        if (a != null && b != null && type.isWhole() && operator != Operator.REMAINDER) {
            long x = a.longValue();
            long y = b.longValue();
            long folded = operator == Operator.ADD ? x + y : operator == Operator.SUBTRACT ? x - y : x * y;
            return Conversions.convert(new Expr.Constant(Scalar.LONG, folded), type);
        }
        return new Expr.Arithmetic(operator, Conversions.convert(left, type), Conversions.convert(right, type), type);
    }

    private static double fold(Operator operator, double a, double b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
        };
    }
}

package dev.weir.epl.analysis;

import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Signed;
import dev.weir.epl.ast.TimePeriod;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.syntax.TimeUnit;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Expr;
import dev.weir.plan.Period;
import org.jspecify.annotations.Nullable;

/** Time periods: {@code 1 min 30 sec}, or a plain number of seconds. */
final class Periods {
    private static final int MOST_MONTHS = Integer.MAX_VALUE;

    private Periods() {}

    static Period positive(Expression node, Scope scope) {
        Period period = of(node, scope);
        Number millis = Terms.number(period.millis());
        Number months = period.months() == null ? Integer.valueOf(0) : Terms.number(period.months());
        if (millis != null && millis.longValue() <= 0 && months != null && months.intValue() <= 0) {
            String length = period.months() == null ? millis + " ms" : months + " months";
            throw Rejection.of(node, EplCode.OUT_OF_RANGE, "This period is " + length + ". It must be 1 ms or more.");
        }
        return period;
    }

    /** For the methods on times, where a plain number counts milliseconds. */
    static Period orMillis(Expression node, Scope scope) {
        Expression bare = Expressions.bare(node);
        return bare instanceof TimePeriod || bare instanceof Signed signed && signed.getOperand() instanceof TimePeriod
                ? of(node, scope)
                : new Period(null, Conversions.convert(Expressions.number(node, scope), Scalar.LONG));
    }

    static Period of(Expression node, Scope scope) {
        if (Expressions.bare(node) instanceof Signed signed && signed.getOperand() instanceof TimePeriod negated) {
            Period period = of(negated, scope);
            Expr sign = Expr.Constant.of(signed.getSign().equals("-") ? -1 : 1);
            return new Period(
                    period.months() == null ? null : times(period.months(), sign), times(period.millis(), sign));
        }
        if (!(Expressions.bare(node) instanceof TimePeriod period)) {
            Expr seconds = Expressions.of(node, scope, Scalar.DOUBLE);
            if (!Conversions.isNumber(seconds.type())) {
                throw Rejection.of(
                        node,
                        EplCode.TYPE_MISMATCH,
                        "Expected a time period, but this is " + Expressions.describe(seconds.type())
                                + ". Write one such as 10 sec, without quotes.");
            }
            TimeUnit unit = TimeUnit.SECONDS;
            return new Period(
                    null, wholeMillis(scaled(fitting(seconds, Long.MAX_VALUE / unit.millis(), node, unit), unit)));
        }
        Expr months = null;
        Expr millis = null;
        TimeUnit previous = null;
        for (int i = 0; i < period.getUnits().size(); i++) {
            TimeUnit unit = TimeUnit.named(period.getUnits().get(i));
            if (unit == null || previous != null && unit.compareTo(previous) <= 0) {
                throw Rejection.of(
                        Nodes.range(period, "units", i),
                        EplCode.SYNTAX,
                        "A period's units go from the largest to the smallest, each once, as in 1 hour 30 min.");
            }
            previous = unit;
            Expression amount = period.getAmounts().get(i);
            if (unit.millis() == 0) {
                int each = unit == TimeUnit.YEARS ? 12 : 1;
                Expr count = fitting(Expressions.integer(amount, scope), MOST_MONTHS / each, amount, unit);
                months = plus(months, times(count, Expr.Constant.of(each)));
            } else {
                Expr count = fitting(Expressions.number(amount, scope), Long.MAX_VALUE / unit.millis(), amount, unit);
                millis = plus(millis, scaled(count, unit));
            }
        }
        return new Period(months, wholeMillis(millis != null ? millis : Expr.Constant.of(0)));
    }

    /**
     * The years of a period that has months too, counted in months; null for any other period. Added on their own, they
     * can turn 29 February into the 28th on the way.
     */
    static @Nullable Expr yearsBeforeMonths(Expression node, Scope scope) {
        return Expressions.bare(node) instanceof TimePeriod period
                        && period.getUnits().size() > 1
                        && TimeUnit.named(period.getUnits().get(1)) == TimeUnit.MONTHS
                ? times(Expressions.integer(period.getAmounts().getFirst(), scope), Expr.Constant.of(12))
                : null;
    }

    /** Refuses a whole constant that would wrap around once it is scaled. A floating one stops at the largest value. */
    private static Expr fitting(Expr amount, double most, Expression node, TimeUnit unit) {
        Number known = Terms.number(amount);
        if (known != null && Conversions.isWhole(amount.type()) && Math.abs(known.doubleValue()) > most) {
            throw Rejection.of(
                    node,
                    EplCode.OUT_OF_RANGE,
                    "A period can have at most " + (long) most + " " + unit
                            + ". For no limit, use #keepall or leave the timer out.");
        }
        return amount;
    }

    private static Expr scaled(Expr amount, TimeUnit unit) {
        return unit == TimeUnit.MILLISECONDS
                ? amount
                : times(
                        amount,
                        unit == TimeUnit.MICROSECONDS
                                ? new Expr.Constant(Scalar.DOUBLE, unit.millis())
                                : new Expr.Constant(Scalar.LONG, (long) unit.millis()));
    }

    private static Expr wholeMillis(Expr millis) {
        if (Conversions.isWhole(millis.type())) {
            return Conversions.convert(millis, Scalar.LONG);
        }
        Number known = Terms.number(millis);
        return known != null
                ? new Expr.Constant(Scalar.LONG, Math.round(known.doubleValue()))
                : Terms.callStatic(Math.class, "round", Scalar.LONG, Conversions.convert(millis, Scalar.DOUBLE));
    }

    private static Expr times(Expr a, Expr b) {
        return Operations.arithmetic(Expr.Arithmetic.Operator.MULTIPLY, a, b);
    }

    private static Expr plus(@Nullable Expr total, Expr part) {
        return total == null ? part : Operations.arithmetic(Expr.Arithmetic.Operator.ADD, total, part);
    }
}

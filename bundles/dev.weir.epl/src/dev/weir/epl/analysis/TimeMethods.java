package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.TimeUnit;
import dev.weir.epl.types.JavaTypes;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.Period;
import dev.weir.plan.library.Lists;
import dev.weir.plan.library.Times;
import java.text.DateFormat;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The methods on a {@code long} of milliseconds or a date: {@code ts.plus(1 day)}, {@code ts.format('HH:mm')}. */
final class TimeMethods {
    private static final Expr ZONE = Terms.call(Builtin.ZONE, new JavaType(ZoneId.class.getName()));

    private static final Map<String, Integer> FIELDS = Map.of(
            "year", Calendar.YEAR,
            "month", Calendar.MONTH,
            "week", Calendar.WEEK_OF_YEAR,
            "day", Calendar.DAY_OF_MONTH,
            "hour", Calendar.HOUR_OF_DAY,
            "minute", Calendar.MINUTE,
            "second", Calendar.SECOND,
            "millisecond", Calendar.MILLISECOND);
    private static final Map<String, Integer> GETTERS = Map.ofEntries(
            Map.entry("getYear", Calendar.YEAR),
            Map.entry("getMonthOfYear", Calendar.MONTH),
            Map.entry("getDayOfMonth", Calendar.DAY_OF_MONTH),
            Map.entry("getDayOfWeek", Calendar.DAY_OF_WEEK),
            Map.entry("getDayOfYear", Calendar.DAY_OF_YEAR),
            Map.entry("getHourOfDay", Calendar.HOUR_OF_DAY),
            Map.entry("getMinuteOfHour", Calendar.MINUTE),
            Map.entry("getSecondOfMinute", Calendar.SECOND),
            Map.entry("getMillisOfSecond", Calendar.MILLISECOND),
            Map.entry("getWeekyear", Calendar.WEEK_OF_YEAR),
            Map.entry("getEra", Calendar.ERA));

    private final Call call;
    private final Expr time;
    private final Scope scope;

    private TimeMethods(Call call, Expr time, Scope scope) {
        this.call = call;
        this.time = time;
        this.scope = scope;
    }

    static boolean isDate(Type type, Scope scope) {
        return type instanceof JavaType && JavaTypes.isDate(scope.classes().classOf(type));
    }

    static Expr millis(Expr time) {
        return time.type() == Scalar.LONG ? time : Terms.callStatic(Times.class, "toMillisec", Scalar.LONG, time, ZONE);
    }

    /** An event's declared start or end, or the value itself if it is a time; otherwise null. */
    static @Nullable Expr edge(Expr value, boolean end, Scope scope) {
        if (value.type() instanceof EventType event) {
            Declared.Traits traits = scope.state().declarations().traits(event);
            String property = end && traits.end() != null ? traits.end() : traits.start();
            return property == null || event.indexOf(property) < 0 ? null : Terms.field(value, event.indexOf(property));
        }
        return value.type() == Scalar.LONG || isDate(value.type(), scope) ? value : null;
    }

    /** A date format: a pattern as text, a {@link DateTimeFormatter} or a {@link DateFormat}. */
    static Expr format(Expression node, Scope scope) {
        Expr format = Expressions.of(node, scope, Scalar.STRING);
        Class<?> given = format.type() instanceof JavaType ? scope.classes().classOf(format.type()) : String.class;
        return given == DateTimeFormatter.class || DateFormat.class.isAssignableFrom(given)
                ? format
                : Expressions.fitted(format, Scalar.STRING, node, scope);
    }

    /** Null if this is not such a method on a time. */
    static @Nullable Expr call(Expr value, MemberStep step, Scope scope) {
        Catalog.Entry entry = Catalog.find(Catalog.Kind.METHOD, step.getName())
                .filter(found -> found.namespace().matches("time|interval"))
                .orElse(null);
        Expr time = entry == null ? null : edge(value, false, scope);
        if (entry == null
                || time == null
                || entry.name().equals("getDayOfWeek") && time.type().toString().matches("java\\.time\\..*DateTime")) {
            return null;
        }
        scope.state().use(step, "name", Symbol.builtIn(Symbol.Kind.FUNCTION, entry.name()));
        Call call = Call.of(step, entry.name(), step.getArguments(), scope, Catalog.Kind.METHOD);
        return entry.namespace().equals("interval")
                ? Intervals.compare(call, value, scope)
                : new TimeMethods(call, time, scope).analyze();
    }

    private Expr analyze() {
        return switch (call.name()) {
            case "get" -> times("get", Scalar.INT, field(call.takes(1, 1)));
            case "plus", "minus" ->
                shifted(call.takes(1, 1).value(0), Expr.Constant.of(call.name().equals("plus") ? 1 : -1));
            case "set" -> set(List.of(field(call.takes(2, 2))), List.of(call.value(1)));
            case "withDate" ->
                set(
                        constants(Calendar.YEAR, Calendar.MONTH, Calendar.DAY_OF_MONTH),
                        call.takes(3, 3).values());
            case "withTime" ->
                set(
                        constants(Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND),
                        call.takes(4, 4).values());
            case "withMin", "withMax", "roundFloor", "roundCeiling", "roundHalf" ->
                times(call.name(), time.type(), field(call.takes(1, 1)));
            case "format" -> format(call.takes(0, 1));
            case "between" -> between();
            default -> {
                call.takes(0, 0);
                yield switch (call.name()) {
                    case "toMillisec" -> millis(time);
                    case "toDate" -> times("toDate", JavaTypes.of(Date.class));
                    case "toCalendar" -> times("toCalendar", JavaTypes.of(Calendar.class));
                    default ->
                        times("get", Scalar.INT, Expr.Constant.of(Objects.requireNonNull(GETTERS.get(call.name()))));
                };
            }
        };
    }

    private Expr field(Call named) {
        String text = Expressions.constantText(named.value(0), scope);
        TimeUnit unit = TimeUnit.named(text.equalsIgnoreCase("millisec") ? "msec" : text);
        Integer field = unit == null ? null : FIELDS.get(unit.toString().replaceFirst("s$", ""));
        if (field == null || field == Calendar.WEEK_OF_YEAR && named.name().startsWith("round")) {
            throw named.wrong(
                    named.value(0),
                    "takes 'year', 'month', " + (named.name().startsWith("round") ? "" : "'week', ")
                            + "'day', 'hour', 'minute', 'second' or 'msec'");
        }
        return Expr.Constant.of(field);
    }

    private Expr shifted(Expression amount, Expr sign) {
        Period period = Periods.orMillis(amount, scope);
        Expr millis = Operations.arithmetic(Expr.Arithmetic.Operator.MULTIPLY, period.millis(), sign);
        if (period.months() == null && time.type() == Scalar.LONG) {
            return Operations.arithmetic(Expr.Arithmetic.Operator.ADD, time, millis);
        }
        Expr months = period.months() == null ? Expr.Constant.of(0) : period.months();
        Expr years = Periods.yearsBeforeMonths(amount, scope);
        if (years == null) {
            return plus(time, months, sign, millis);
        }
        Expr rest = Operations.arithmetic(Expr.Arithmetic.Operator.SUBTRACT, months, years);
        return plus(plus(time, years, sign, new Expr.Constant(Scalar.LONG, 0L)), rest, sign, millis);
    }

    private static Expr plus(Expr from, Expr months, Expr sign, Expr millis) {
        Expr signed = Operations.arithmetic(Expr.Arithmetic.Operator.MULTIPLY, months, sign);
        return Terms.callStatic(Times.class, "plus", from.type(), from, ZONE, signed, millis);
    }

    /** Fields that are set in a row count together, so that the 31st may be set before a month that has one. */
    private Expr set(List<Expr> fields, List<Expression> values) {
        Expr which = Constructions.array(fields, Scalar.INT);
        Expr what = Constructions.array(
                values.stream()
                        .map(value -> Expressions.as(Scalar.INT, value, scope))
                        .toList(),
                Scalar.INT);
        if (time instanceof Expr.JavaCall earlier
                && earlier.owner().equals(Times.class.getName())
                && earlier.name().equals("set")) {
            List<Expr> before = earlier.arguments();
            return Terms.callStatic(
                    Times.class,
                    "set",
                    time.type(),
                    before.getFirst(),
                    ZONE,
                    Terms.callStatic(Lists.class, "union", which.type(), before.get(2), which),
                    Terms.callStatic(Lists.class, "union", what.type(), before.get(3), what));
        }
        return times("set", time.type(), which, what);
    }

    private Expr format(Call written) {
        Expr pattern = written.size() == 0 ? Terms.nothing(Scalar.STRING) : format(written.value(0), scope);
        if (pattern.type() != Scalar.STRING) {
            return times("formatWith", Scalar.STRING, pattern);
        }
        try {
            Object sample = time.type().toString().startsWith("java.time.") ? Instant.EPOCH : Long.valueOf(0);
            Times.format(sample, ZoneOffset.UTC, Terms.string(pattern));
        } catch (IllegalArgumentException | DateTimeException e) {
            throw Rejection.of(
                    written.value(0),
                    EplCode.INVALID_LITERAL,
                    "This is not a date format. Write one such as 'yyyy-MM-dd HH:mm:ss', with other letters in single quotes.");
        }
        return times("format", Scalar.STRING, pattern);
    }

    private Expr between() {
        if (call.size() != 4) {
            call.takes(2, 2);
        }
        List<Expr> values = List.of(
                millis(time),
                Intervals.edges(call.value(0), scope).getFirst(),
                Intervals.edges(call.value(1), scope).getFirst());
        Expr low = Terms.call(Builtin.MIN, Scalar.LONG, values.get(1), values.get(2));
        Expr high = Terms.call(Builtin.MAX, Scalar.LONG, values.get(1), values.get(2));
        return Intervals.unlessNull(values, List.of(reaches(low, values.get(0), 2), reaches(values.get(0), high, 3)));
    }

    private Expr reaches(Expr earlier, Expr later, int flag) {
        Expr inclusive = new Expr.Comparison(Expr.Comparison.Operator.LESS_OR_EQUAL, earlier, later);
        return call.size() == 2
                ? inclusive
                : Terms.choose(
                        Expressions.condition(call.value(flag), scope),
                        inclusive,
                        new Expr.Comparison(Expr.Comparison.Operator.LESS, earlier, later));
    }

    private static List<Expr> constants(int... values) {
        return Arrays.stream(values).<Expr>mapToObj(Expr.Constant::of).toList();
    }

    private Expr times(String name, Type type, Expr... more) {
        List<Expr> arguments = new ArrayList<>(List.of(time, ZONE));
        arguments.addAll(List.of(more));
        return Terms.callStatic(Times.class, name, type, arguments.toArray(Expr[]::new));
    }
}

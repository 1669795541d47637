package dev.weir.epl.analysis;

import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.QualifiedCall;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Expr;
import dev.weir.plan.Pattern;
import dev.weir.plan.Period;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A pattern's {@code timer:} guards and observers. */
final class Timers {
    private Timers() {}

    static Pattern guard(QualifiedCall node, Pattern child, Scope scope) {
        Call call = resolve(node, scope);
        return switch (call.name()) {
            case "within" ->
                new Pattern.Within(child, Periods.of(call.takes(1, 1).value(0), scope), null);
            case "withinmax" ->
                new Pattern.Within(
                        child,
                        Periods.of(call.takes(2, 2).value(0), scope),
                        Expressions.atLeast(0, call.value(1), scope));
            default ->
                throw Rejection.ofName(
                        node,
                        EplCode.INVALID_PATTERN,
                        "'timer:" + call.name()
                                + "' is something to wait for, not a guard. After 'where', use timer:within.");
        };
    }

    static Pattern observer(QualifiedCall node, Scope scope) {
        Call call = resolve(node, scope);
        return switch (call.name()) {
            case "interval" -> new Pattern.Interval(Periods.of(call.takes(1, 1).value(0), scope));
            case "at" -> new Pattern.At(Schedules.of(node.getArguments(), scope));
            case "schedule" -> schedule(call.takes(1, 3), scope);
            default ->
                throw Rejection.ofName(
                        node,
                        EplCode.INVALID_PATTERN,
                        "'timer:" + call.name() + "' is a guard, and goes after 'where'. To wait, use timer:interval.");
        };
    }

    private static Call resolve(QualifiedCall node, Scope scope) {
        if (!node.getNamespace().equals("timer")) {
            throw Rejection.of(
                    Nodes.range(node, "namespace"),
                    EplCode.INVALID_PATTERN,
                    "There is no '" + node.getNamespace()
                            + ":' in a pattern. Write 'timer:', or tag an event with '='.");
        }
        List<String> names = Catalog.names(Catalog.Kind.TIMER);
        if (!names.contains(node.getName())) {
            throw Rejection.unknown(
                    Nodes.range(node, "name"),
                    EplCode.INVALID_PATTERN,
                    "There is no 'timer:" + node.getName() + "'.",
                    node.getName(),
                    names,
                    UnknownNames.choices(names));
        }
        scope.state().use(node, "name", Symbol.builtIn(Symbol.Kind.FUNCTION, node.getName()));
        return Call.of(node, node.getName(), node.getArguments(), scope, Catalog.Kind.TIMER);
    }

    private static Pattern schedule(Call call, Scope scope) {
        Expression iso = call.size() > 1
                ? null
                : call.arguments().getFirst().getSecond() == null ? call.value(0) : call.labelled("iso");
        if (iso != null) {
            return iso(Expressions.constantText(iso, scope), iso);
        }
        Expression date = call.labelled("date");
        Expression period = call.labelled("period");
        Expression repetitions = call.labelled("repetitions");
        if (call.without("date").without("period").without("repetitions").size() > 0
                || date == null && period == null) {
            throw call.wrong(call.owner(), "takes 'iso:' alone, or 'date:' or 'period:' with perhaps 'repetitions:'");
        }
        return new Pattern.Schedule(
                date == null ? null : start(date, scope),
                period == null ? null : Periods.positive(period, scope),
                repetitions == null ? null : Expressions.as(Scalar.LONG, repetitions, scope));
    }

    private static Expr start(Expression date, Scope scope) {
        return Expressions.of(date, scope, Scalar.STRING).type() == Scalar.STRING
                ? instant(Expressions.constantText(date, scope), date)
                : DataWindows.timestamp(date, scope);
    }

    /** {@code [R[n]/][date/]period}, or a date alone. */
    private static Pattern iso(String text, Expression node) {
        Deque<String> parts = new ArrayDeque<>(List.of(text.trim().split("/", -1)));
        String count = parts.getFirst().matches("R\\d{0,18}") && parts.size() > 1
                ? parts.removeFirst().substring(1)
                : null;
        Expr start = parts.getFirst().startsWith("P") ? null : instant(parts.removeFirst(), node);
        Period period = parts.isEmpty() ? null : period(parts.removeFirst(), node);
        if (!parts.isEmpty() || count != null && period == null) {
            throw notIso(node);
        }
        return new Pattern.Schedule(
                start,
                period,
                count == null ? null : new Expr.Constant(Scalar.LONG, count.isEmpty() ? -1 : Long.parseLong(count)));
    }

    private static Expr instant(String text, Expression node) {
        try {
            var parsed = DateTimeFormatter.ISO_DATE_TIME.parseBest(text, ZonedDateTime::from, LocalDateTime::from);
            ZonedDateTime time =
                    parsed instanceof LocalDateTime local ? local.atZone(ZoneOffset.UTC) : (ZonedDateTime) parsed;
            return new Expr.Constant(Scalar.LONG, time.toInstant().toEpochMilli());
        } catch (DateTimeException | ArithmeticException e) {
            throw notIso(node);
        }
    }

    private static Period period(String text, Expression node) {
        try {
            String[] halves = text.split("T", 2);
            java.time.Period days = halves[0].equals("P") ? java.time.Period.ZERO : java.time.Period.parse(halves[0]);
            long millis = (halves.length == 1 ? Duration.ZERO : Duration.parse("PT" + halves[1]))
                    .plusDays(days.getDays())
                    .toMillis();
            if (days.isNegative() || millis < 0 || millis == 0 && days.toTotalMonths() == 0) {
                throw notIso(node);
            }
            return new Period(
                    days.toTotalMonths() == 0 ? null : Expr.Constant.of(Math.toIntExact(days.toTotalMonths())),
                    new Expr.Constant(Scalar.LONG, millis));
        } catch (DateTimeException | ArithmeticException e) {
            throw notIso(node);
        }
    }

    private static Rejection notIso(Expression node) {
        return Rejection.of(
                node,
                EplCode.INVALID_SCHEDULE,
                "This is not an ISO 8601 date or interval."
                        + " Write one such as '2030-01-01T09:00:00Z', 'PT10M' or 'R3/2030-01-01T09:00:00Z/P1D'.");
    }
}

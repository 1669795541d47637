package dev.weir.epl.analysis;

import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Operation;
import dev.weir.epl.ast.ScheduleList;
import dev.weir.epl.ast.Star;
import dev.weir.epl.ast.TimePeriod;
import dev.weir.plan.Cron;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Crontab schedules: {@code (minute, hour, dayOfMonth, month, dayOfWeek[, second[, zone[, millisecond]]])}. */
final class Schedules {
    private enum Field {
        MINUTE(0, 59),
        HOUR(0, 23),
        DAY_OF_THE_MONTH(1, 31),
        MONTH(1, 12),
        DAY_OF_THE_WEEK(0, 6),
        SECOND(0, 59),
        MILLISECOND(0, 999);

        private final int least;
        private final int most;

        Field(int least, int most) {
            this.least = least;
            this.most = most;
        }
    }

    private static final int ZONE = 6;
    private static final List<Cron.Part> ANY = List.of(new Cron.Every(Expr.Constant.of(1)));

    private Schedules() {}

    static Cron of(Arguments node, Scope scope) {
        List<Argument> arguments = node.getItems();
        if (arguments.size() < 5 || arguments.size() > 8) {
            throw Rejection.of(
                    node,
                    EplCode.INVALID_SCHEDULE,
                    "A schedule has a minute, hour, day of the month, month and day of the week,"
                            + " and optionally a second, a time zone and a millisecond. Write * for any, as in (0, 9, *, *, *).");
        }
        List<List<Cron.Part>> fields = new ArrayList<>();
        Expr zone = null;
        for (int i = 0; i < arguments.size(); i++) {
            if (i != ZONE) {
                fields.add(parts(arguments.get(i), Field.values()[fields.size()], scope));
            } else if (!(arguments.get(i).getValue() instanceof Star)) {
                zone = zone(arguments.get(i).getValue(), scope);
            }
        }
        if (!fields.get(2).equals(ANY) && !fields.get(4).equals(ANY)) {
            throw Rejection.of(
                    arguments.get(4),
                    EplCode.INVALID_SCHEDULE,
                    "A schedule can fix the day of the month or the day of the week, not both. Write * for one.");
        }
        return new Cron(List.copyOf(fields), zone);
    }

    private static Expr zone(Expression node, Scope scope) {
        Expr zone = Expressions.as(Scalar.STRING, node, scope);
        if (zone instanceof Expr.Constant constant
                && constant.value() instanceof String name
                && !name.equals("GMT")
                && TimeZone.getTimeZone(name).getID().equals("GMT")) {
            scope.state()
                    .warn(Rejection.of(
                            node,
                            EplCode.UNKNOWN_ZONE,
                            "There is no time zone '" + name
                                    + "', so this schedule runs in UTC. Write one such as 'Europe/Paris' or 'GMT+2'."));
        }
        return zone;
    }

    private static List<Cron.Part> parts(Argument argument, Field field, Scope scope) {
        Expression value = argument.getValue();
        if (value instanceof ScheduleList list) {
            return list.getItems().stream()
                    .flatMap(item -> parts(item, field, scope).stream())
                    .toList();
        }
        if (value instanceof Star) {
            return ANY;
        }
        if (value instanceof Operation step
                && step.getOperands().getFirst() instanceof Star
                && step.getOperators().equals(List.of("/"))) {
            return List.of(
                    new Cron.Every(Expressions.atLeast(1, step.getOperands().get(1), scope)));
        }
        Cron.Part special = special(value, field, scope);
        if (special != null) {
            return List.of(special);
        }
        return List.of(range(argument, field, scope));
    }

    private static Cron.Range range(Argument argument, Field field, Scope scope) {
        Expr low = within(argument.getValue(), field, scope);
        Expr high = argument.getSecond() == null ? low : within(argument.getSecond(), field, scope);
        if (Terms.number(low) instanceof Number from
                && Terms.number(high) instanceof Number to
                && from.intValue() > to.intValue()) {
            scope.state()
                    .warn(Rejection.of(
                            argument,
                            EplCode.EMPTY_RANGE,
                            "A range does not wrap around, so this one holds nothing. Write [" + from + ":" + field.most
                                    + ", " + field.least + ":" + to + "]."));
        }
        return new Cron.Range(low, high);
    }

    private static Cron.@Nullable Part special(Expression value, Field field, Scope scope) {
        TimePeriod numbered = value instanceof TimePeriod period ? period : null;
        String word = numbered != null
                ? numbered.getUnits().getFirst()
                : Objects.requireNonNullElse(Expressions.word(value), "");
        boolean last = word.equalsIgnoreCase("last");
        if (!last && !word.equalsIgnoreCase(numbered != null ? "weekday" : "lastweekday")) {
            return null;
        }
        boolean fits = last
                ? field == Field.DAY_OF_THE_WEEK || field == Field.DAY_OF_THE_MONTH && numbered == null
                : field == Field.DAY_OF_THE_MONTH;
        if (!fits) {
            throw Rejection.of(
                    value,
                    EplCode.INVALID_SCHEDULE,
                    "'last', 'lastweekday' and '15 weekday' go in the day of the month,"
                            + " and '5 last' in the day of the week. Move it there.");
        }
        Expr day = numbered == null ? null : within(numbered.getAmounts().getFirst(), field, scope);
        return last ? new Cron.Last(day) : new Cron.Weekday(day);
    }

    private static Expr within(Expression node, Field field, Scope scope) {
        Expr value = Expressions.integer(node, scope);
        Number known = Terms.number(value);
        if (known != null && (known.intValue() < field.least || known.intValue() > field.most)) {
            throw Rejection.of(
                    node,
                    EplCode.INVALID_SCHEDULE,
                    "There is no " + field.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + known + ". Use "
                            + field.least + " to " + field.most + ".");
        }
        return value;
    }
}

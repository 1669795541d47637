package dev.weir.differential;

import java.util.List;

/** Well-typed expressions over the properties of a {@link Script}'s events. None can throw. */
final class Expressions {
    private final Dice dice;
    private final List<String> prefixes;

    /** Each prefix names a stream, dot included; the empty prefix stands for the only stream. */
    Expressions(Dice dice, List<String> prefixes) {
        this.dice = dice;
        this.prefixes = prefixes;
    }

    Expressions(Dice dice, String prefix) {
        this(dice, List.of(prefix));
    }

    String property(String... names) {
        return dice.pick(prefixes) + dice.pick(names);
    }

    String any(int depth) {
        return dice.oneOf(() -> number(depth), () -> condition(depth), () -> text(depth), () -> whole(depth));
    }

    String whole(int depth) {
        if (depth == 0) {
            return dice.percent(75) ? property("n", "n", "g", "w") : dice.pick("1", "2", "3", "-1", "2L");
        }
        int below = depth - 1;
        return dice.oneOf(
                () -> whole(below) + dice.pick(" + ", " - ", " * ") + whole(0),
                () -> "(" + whole(below) + dice.pick(" + ", " - ") + whole(below) + ") * " + whole(0),
                () -> whole(below) + " % " + dice.pick("2", "3", "-2"),
                () -> "-" + property("n", "w"),
                () -> dice.pick("coalesce(", "min(", "max(") + whole(below) + ", " + whole(below) + ")",
                () -> "cast(" + number(below) + dice.pick(", int)", ", long)", " as int)"),
                () -> property("k") + dice.pick(".length()", ".indexOf('a')"),
                () -> choice(below, whole(below), whole(below)));
    }

    String number(int depth) {
        if (depth == 0) {
            return dice.percent(75) ? property("n", "x", "x", "w", "f") : dice.pick("2", "1.5", "0.5f", "3L");
        }
        int below = depth - 1;
        return dice.oneOf(
                () -> whole(depth),
                () -> number(below) + dice.pick(" + ", " - ", " * ") + number(0),
                () -> "(" + number(below) + ") / " + dice.pick("2", "4.0", property("g")),
                () -> dice.pick("coalesce(", "min(", "max(") + number(below) + ", " + number(below) + ")",
                () -> "cast(" + number(below) + dice.pick(", double)", ", float)"),
                () -> dice.pick("Math.abs(", "Math.floor(", "Math.round(") + "coalesce(" + property("x") + ", 0))",
                () -> choice(below, number(below), number(below)));
    }

    String text(int depth) {
        if (depth == 0) {
            return dice.percent(70) ? property("k") : dice.pick("'a'", "'b'", "'ab'", "''");
        }
        int below = depth - 1;
        return dice.oneOf(
                () -> text(below) + " || " + text(below),
                () -> "coalesce(" + text(below) + ", " + text(below) + ")",
                () -> "cast(" + dice.pick(whole(below), property("x", "ok")) + ", string)",
                () -> property("k") + dice.pick(".trim()", ".concat('z')", ".replace('a', 'b')"),
                () -> choice(below, text(below), text(below)));
    }

    String condition(int depth) {
        if (depth == 0) {
            return simpleCondition();
        }
        int below = depth - 1;
        String not = dice.maybe(30, " not");
        return dice.oneOf(
                () -> "(" + condition(below) + dice.pick(" and ", " or ") + condition(below) + ")",
                () -> "not (" + condition(below) + ")",
                () -> number(below) + comparison() + number(below),
                () -> text(below) + dice.pick(comparison(), " is ", " is not ") + text(below),
                () -> "(" + any(below) + ") is" + not + " null",
                () -> number(below) + not + " between " + number(0) + " and " + number(0),
                () -> number(below) + not + " in " + range(number(0), number(0)),
                () -> whole(below) + not + " in (" + property("g") + ", " + dice.pick("0", "3, 4", property("n")) + ")",
                () -> whole(0) + comparison() + dice.pick("any", "all") + " (" + number(0) + ", " + whole(0) + ")",
                () -> text(below) + not + dice.pick(" like 'a%'", " like '_'", " like '%b'", " regexp '[ab]+'"));
    }

    /** A test of one property against constants: the kind that a filter index serves. */
    String simpleCondition() {
        String not = dice.maybe(25, " not");
        return dice.oneOf(
                () -> property("n") + comparison() + dice.between(1, 4),
                () -> property("n") + dice.pick(" > ", " >= ") + dice.between(1, 2),
                () -> property("x") + comparison() + dice.pick("1", "1.5", "2.0"),
                () -> dice.between(1, 4) + comparison() + property("n"),
                () -> property("k") + dice.pick(" = ", " != ", " is ", " is not ") + dice.pick("'a'", "'b'"),
                () -> property("k") + not + " in ('a', 'c')",
                () -> property("n") + not + " in (1, 2, 4)",
                () -> property("n", "x") + not + dice.pick(" between 1 and 3", " in " + range("1", "4")),
                () -> property("g") + " = " + dice.between(1, 2),
                () -> dice.pick(property("ok"), "not " + property("ok"), property("k", "n") + " is not null"));
    }

    /** What goes in parentheses after a type's name, or nothing. */
    String filter(int chance) {
        if (!dice.percent(chance)) {
            return "";
        }
        return "(" + simpleCondition() + dice.maybe(20, dice.pick(", ", " and ", " or ") + simpleCondition()) + ")";
    }

    String comparison() {
        return dice.pick(" = ", " != ", " < ", " <= ", " > ", " >= ");
    }

    private String range(String low, String high) {
        return dice.pick("[", "(") + low + " : " + high + dice.pick("]", ")");
    }

    private String choice(int depth, String first, String second) {
        String test = dice.percent(60) ? "when " + condition(depth) : whole(0) + " when " + whole(0);
        return "(case " + test + " then " + first + dice.maybe(70, " else " + second) + " end)";
    }
}

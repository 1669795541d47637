package dev.weir.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The schemas, events and clock steps for a generated module.
 *
 * <p>The types {@code A}, {@code B} and {@code C} have the same properties, cut down to those that the module mentions.
 * Values come from small domains so that keys meet, and fractions are halves so that sums are exact.
 */
final class Script {
    private static final List<String> PROPERTIES = List.of(
            "id int",
            "k string",
            "g int",
            "n int",
            "x double",
            "w long",
            "f float",
            "ok boolean",
            "ts long",
            "due long");
    private static final List<Integer> CLOCK_STEPS_MS = List.of(500, 500, 1000, 1000, 1000, 1000, 2000, 3000, 999, 1);

    private final Dice dice;
    private final List<String> types;
    private final List<String> properties;
    private final boolean usesClock;
    private final int nullPercent;
    private long clockMs;
    private long eventTimeMs;
    private int events;

    Script(Dice dice, String epl) {
        this.dice = dice;
        types = Stream.of("A", "B", "C").filter(type -> mentions(epl, type)).toList();
        properties = PROPERTIES.stream()
                .filter(property -> name(property).equals("id") || mentions(epl, name(property)))
                .toList();
        usesClock = mentions(epl, "m?sec|at|timetolive|\\w+_timestamp");
        nullPercent = dice.pick(List.of(0, 0, 10, 20));
    }

    List<String> schemas() {
        return types.stream()
                .map(type -> "create schema " + type + "(" + String.join(", ", properties) + ");")
                .toList();
    }

    List<String> steps(List<String> queries) {
        List<String> steps = new ArrayList<>();
        for (int left = dice.between(8, 12) + 4 * types.size() + (usesClock ? 4 : 0); left > 0; left--) {
            if (types.isEmpty() || usesClock && dice.percent(30)) {
                steps.add(advance(dice.pick(CLOCK_STEPS_MS)));
            } else if (!queries.isEmpty() && dice.percent(10)) {
                steps.add(query(dice.pick(queries)));
            } else {
                steps.add(send(dice.percent(20) ? types.getFirst() : dice.pick(types)));
            }
        }
        queries.forEach(query -> steps.add(query(query)));
        if (usesClock) {
            steps.add(advance(5000));
        }
        return steps;
    }

    private String advance(int stepMs) {
        clockMs += stepMs;
        return "{time: " + clockMs + "}";
    }

    private static String query(String query) {
        return "{query: " + Trial.quoted(query) + "}";
    }

    private String send(String type) {
        events++;
        eventTimeMs += dice.pick(List.of(0, 500, 1000, 1000, 2500));
        StringJoiner event = new StringJoiner(", ", "{send: " + type + ", event: {", "}}");
        properties.forEach(property -> event.add("'" + name(property) + "': " + value(name(property))));
        return event.toString();
    }

    private String value(String property) {
        return switch (property) {
            case "id" -> String.valueOf(events);
            case "g" -> dice.pick("1", "2");
            case "ts" -> String.valueOf(eventTimeMs);
            case "due" -> String.valueOf(clockMs + 500L * dice.between(-4, 4));
            default -> dice.percent(nullPercent) ? "null" : nullableValue(property);
        };
    }

    private String nullableValue(String property) {
        return switch (property) {
            case "k" -> dice.pick("a", "a", "b", "b", "c");
            case "n" -> String.valueOf(dice.between(0, 5));
            case "w" -> String.valueOf(dice.between(-2, 4));
            case "ok" -> dice.pick("true", "false");
            default -> String.valueOf(dice.between(-1, 8) / 2.0);
        };
    }

    private static String name(String property) {
        return property.substring(0, property.indexOf(' '));
    }

    private static boolean mentions(String epl, String word) {
        return Pattern.compile("\\b(" + word + ")\\b").matcher(epl).find();
    }
}

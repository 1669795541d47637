package dev.weir.cli.migrate;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** What to tell a person about the parts of a configuration that do not become declarations. */
final class Settings {
    /** @param harmless a pattern of the values with which Esper does as Weir does */
    private record Switch(String element, String attribute, String harmless, String advice) {}

    /** They tune Esper, and change no row. */
    private static final Set<String> NOT_NEEDED = Set.of(
            "threading",
            "logging",
            "bytecode",
            "metrics-reporting",
            "auto-import-annotations",
            "method-reference",
            "scripts",
            "serde-settings",
            "time-source-type",
            "event-representation",
            "avro-settings",
            "share-views",
            "allow-multiple-expiry-policy",
            "msec-version-release");

    private static final List<Switch> SWITCHES = List.of(
            new Switch(
                    "expression",
                    "integer-division",
                    "false",
                    "In Weir, '/' gives a double. Write cast(a / b, long) where whole numbers are divided."),
            new Switch(
                    "expression",
                    "division-by-zero-is-null",
                    "false",
                    "In Weir, dividing by zero gives infinity or NaN. Test the divisor with 'case' where it can be 0."),
            new Switch(
                    "expression",
                    "math-context",
                    "",
                    "Weir has no such setting. Round a BigDecimal with its own methods."),
            new Switch(
                    "expression",
                    "self-subselect-preeval",
                    "true",
                    "In Weir, a subquery has already seen the event that its statement is handling."),
            new Switch(
                    "expression",
                    "duck-typing",
                    "false",
                    "Weir checks every method call. Cast a dynamic property to its class first."),
            new Switch(
                    "expression",
                    "time-zone",
                    "UTC|GMT",
                    "A server's rules use UTC. Give 'weir run' --zone, and a schedule its zone as its last argument."),
            new Switch(
                    "language",
                    "sort-using-collator",
                    "false",
                    "Weir sorts text by its characters' codes. Sort by a function of the project that gives a key."),
            new Switch(
                    "class-property-resolution",
                    "style",
                    "case_sensitive",
                    "In Weir, names are case-sensitive. Correct those that are reported as unknown."),
            new Switch(
                    "class-property-resolution",
                    "accessor-style",
                    "javabean",
                    "Weir reads getters, public fields and record components. Add getters for other properties."),
            new Switch(
                    "time-unit",
                    "value",
                    "milliseconds",
                    "Weir's clock counts milliseconds. Check each rule that computes with a timestamp."),
            new Switch(
                    "iterable-unbound",
                    "enabled",
                    "false",
                    "Put @IterableUnbound on the statements with 'output snapshot' and no window."),
            new Switch(
                    "execution",
                    "precedence-enabled",
                    "false",
                    "Weir ignores 'event-precedence'. Order the inserting statements with @Priority."),
            new Switch(
                    "max-subexpression",
                    "value",
                    "",
                    "Weir limits state by size: set stateLimit on the network, or write -[n]> in a pattern."),
            new Switch("max-state", "value", "", "Weir limits state by size: set stateLimit on the network."));

    private static final Map<String, String> PLUG_INS = Map.of(
            "plugin-aggregation-function", "Rewrite it as an AggregateFunction with this @EplName.",
            "plugin-aggregation-multifunction", "Rewrite each of its functions as an AggregateFunction.",
            "plugin-view", "Rewrite it as an EventWindow with this @EplName.",
            "plugin-virtualdw", "Use a table, or an sql: look-up.",
            "plugin-pattern-guard", "Use 'while (…)' with a function of the project.",
            "plugin-pattern-observer", "Send its events from an adapter or a POJO.",
            "plugin-method-datetime", "Call a static method of the project.",
            "plugin-method-enum", "Call a static method of the project.",
            "plugin-loader", "Put an adapter in the network.",
            "handlerFactory", "Weir counts and logs each failure of a rule, and goes on. See 'weir log'.");

    /** Those that only hold others, or whose other attributes change no row. */
    private static final Set<String> GROUPS = Set.of(
            "esper-configuration",
            "common",
            "compiler",
            "runtime",
            "engine-settings",
            "defaults",
            "event-meta",
            "view-resources",
            "stream-selection",
            "time-source",
            "patterns",
            "match-recognize",
            "variables",
            "exceptionHandling",
            "conditionHandling");

    private Settings() {}

    /** Adds what there is to say about an element, and returns those inside it that are still to be looked at. */
    static List<XmlElement> review(XmlElement element, List<Task> tasks) {
        List<Switch> switches = SWITCHES.stream()
                .filter(each -> each.element().equals(element.name()))
                .toList();
        for (Switch each : switches) {
            element.attribute(each.attribute())
                    .filter(value -> !value.matches("(?i)" + each.harmless()))
                    .ifPresent(value -> tasks.add(element.task(
                            element.name() + " has " + each.attribute() + "=\"" + value + "\". " + each.advice())));
        }
        if (GROUPS.contains(element.name()) || !switches.isEmpty()) {
            return element.children();
        }
        if (!NOT_NEEDED.contains(element.name())) {
            tasks.add(element.task("<" + element.name() + ">"
                    + element.attribute("name").map(name -> " '" + name + "'").orElse("") + " is not carried over. "
                    + PLUG_INS.getOrDefault(element.name(), "Check whether the rules depend on it.")));
        }
        return List.of();
    }
}

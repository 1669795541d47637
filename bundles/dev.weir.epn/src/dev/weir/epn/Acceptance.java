package dev.weir.epn;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.api.pojo.PojoClass;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.plan.network.Flow;
import java.util.List;
import java.util.Optional;

/** Whether a node can take the events that a connection brings. */
final class Acceptance {
    private Acceptance() {}

    static Optional<String> refusal(ResolvedNode node, List<Flow> offered) {
        List<Flow> taken = Graph.taken(node, offered);
        if (taken.isEmpty() && !offered.isEmpty()) {
            return Optional.of(undeclared(node, offered.getFirst().type()));
        }
        return taken.stream().flatMap(flow -> refusal(node, flow).stream()).findFirst();
    }

    private static Optional<String> refusal(ResolvedNode node, Flow flow) {
        EventType type = flow.type();
        PojoClass pojo = node.pojo();
        if (pojo != null && pojo.receiverFor(type, flow.statement()).isEmpty()) {
            return Optional.of("%s has no method that accepts %s. Add one such as: public void onEvent(Row event)"
                    .formatted(node.name(), type.name()));
        }
        if (node.kind() != NodeKind.CHANNEL && node.kind() != NodeKind.PROCESSOR) {
            return Optional.empty();
        }
        return missingKey(node, "partitionBy", type)
                .or(() -> missingKey(node, "timeField", type))
                .or(() -> node.setting("timeField")
                        .map(key -> type.property(type.column(key)))
                        .filter(time -> time.type() != Scalar.LONG)
                        .map(time -> "%s takes its time from %s, but that is %s in %s. Make it a long."
                                .formatted(node.name(), time.name(), time.type(), type.name())))
                .or(() -> node.module()
                        .flatMap(module -> module.eventType(type.name()))
                        .flatMap(declared -> mismatch(node, declared, type)));
    }

    private static String undeclared(ResolvedNode processor, EventType type) {
        return "%s does not read %s. Declare it in %s: create schema %s(%s)"
                .formatted(
                        processor.name(),
                        type.name(),
                        requireNonNull(processor.syntax().target()).text(),
                        type.name(),
                        type.properties().stream().map(Property::toString).collect(joining(", ")));
    }

    private static Optional<String> missingKey(ResolvedNode node, String setting, EventType type) {
        return node.setting(setting)
                .filter(key -> type.indexOf(key) < 0)
                .map(key -> "%s has %s = %s, but %s has no such property. It has: %s."
                        .formatted(
                                node.name(),
                                setting,
                                key,
                                type.name(),
                                type.properties().stream().map(Property::name).collect(joining(", "))));
    }

    private static Optional<String> mismatch(ResolvedNode processor, EventType declared, EventType arriving) {
        for (Property wanted : declared.properties()) {
            int column = arriving.indexOf(wanted.name());
            if (column < 0 || !fits(arriving.property(column).type(), wanted.type())) {
                String found = column < 0 ? "lacks it" : "has " + arriving.property(column);
                return Optional.of("%s declares %s with %s, but the %s that arrives %s. Make the two agree."
                        .formatted(processor.name(), declared.name(), wanted, arriving.name(), found));
            }
        }
        return Optional.empty();
    }

    private static boolean fits(Type given, Type wanted) {
        return given.equals(wanted)
                || given == Scalar.NULL
                || wanted == Scalar.OBJECT
                || given == Scalar.INT && (wanted == Scalar.LONG || wanted == Scalar.DOUBLE)
                || given == Scalar.FLOAT && wanted == Scalar.DOUBLE;
    }
}

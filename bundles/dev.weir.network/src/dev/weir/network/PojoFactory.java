package dev.weir.network;

import dev.weir.api.adapter.Settings;
import dev.weir.api.pojo.Emitter;
import dev.weir.api.pojo.PojoClass;
import dev.weir.plan.network.PojoPlan;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Calls a POJO's constructor with its settings, its emitter and its services. */
final class PojoFactory {
    private final Graph graph;
    private final PojoClass pojoClass;
    private final Settings settings;

    PojoFactory(Graph graph, PojoPlan plan, PojoClass pojoClass) {
        this.graph = graph;
        this.pojoClass = pojoClass;
        settings = graph.site().secrets.resolve(plan.name(), pojoClass.settings(), plan.settings(), graph.release());
    }

    Object create(Emitter emitter) throws ReflectiveOperationException {
        Object[] arguments = Arrays.stream(pojoClass.constructor().getParameters())
                .map(parameter -> switch (PojoClass.roleOf(parameter)) {
                    case SETTING -> setting(parameter.getName(), parameter.getType());
                    case EMITTER -> emitter;
                    case SERVICE -> service(parameter.getType());
                })
                .toArray();
        return pojoClass.constructor().newInstance(arguments);
    }

    private Object setting(String name, Class<?> type) {
        if (type == int.class || type == Integer.class) {
            return settings.integer(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
        } else if (type == long.class || type == Long.class) {
            return settings.integer(name);
        } else if (type == double.class || type == Double.class) {
            return settings.number(name);
        } else if (type == boolean.class || type == Boolean.class) {
            return settings.isTrue(name);
        } else if (type == Duration.class) {
            return settings.duration(name);
        } else if (type == List.class) {
            return settings.list(name);
        } else if (type == Path.class) {
            return graph.site().dataFolder().resolve(settings.text(name));
        } else if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(settings.text(name)))
                    .findFirst()
                    .orElseThrow();
        }
        return settings.text(name);
    }

    private Object service(Class<?> type) {
        return graph.release()
                .services()
                .apply(type)
                .orElseThrow(() -> new IllegalArgumentException("No OSGi service of the type " + type.getName()
                        + " is registered. Put the bundle that provides it into the server's bundles folder."));
    }
}

package dev.weir.network;

import dev.weir.api.adapter.Settings;
import dev.weir.api.pojo.Emitter;
import dev.weir.api.pojo.PojoClass;
import dev.weir.plan.network.PojoPlan;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Calls a POJO's constructor with its settings, its emitter and its services. */
public final class PojoFactory {
    private final PojoClass pojoClass;
    private final Settings settings;
    private final Supplier<Path> dataFolder;
    private final Function<Class<?>, Optional<Object>> services;

    public PojoFactory(
            PojoClass pojoClass,
            Settings settings,
            Supplier<Path> dataFolder,
            Function<Class<?>, Optional<Object>> services) {
        this.pojoClass = pojoClass;
        this.settings = settings;
        this.dataFolder = dataFolder;
        this.services = services;
    }

    PojoFactory(Graph graph, PojoPlan plan, PojoClass pojoClass) {
        this(
                pojoClass,
                graph.site().secrets.resolve(plan.name(), pojoClass.settings(), plan.settings(), graph.release()),
                graph.site()::dataFolder,
                graph.release().services());
    }

    public Object create(Emitter emitter) throws ReflectiveOperationException {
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
            return dataFolder.get().resolve(settings.text(name));
        } else if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(settings.text(name)))
                    .findFirst()
                    .orElseThrow();
        }
        return settings.text(name);
    }

    private Object service(Class<?> type) {
        return services.apply(type)
                .orElseThrow(() -> new IllegalArgumentException("No OSGi service of the type " + type.getName()
                        + " is registered. Put the bundle that provides it into the server's bundles folder."));
    }
}

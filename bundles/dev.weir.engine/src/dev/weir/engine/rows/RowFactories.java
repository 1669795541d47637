package dev.weir.engine.rows;

import dev.weir.api.EventType;
import dev.weir.engine.RuleException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The row factories and Java classes of one deployment. Safe for any thread. */
public final class RowFactories {
    private final ClassLoader classes;
    private final Map<EventType, RowFactory> factories = new ConcurrentHashMap<>();
    private final Map<String, Optional<Class<?>>> loaded = new ConcurrentHashMap<>();
    private final Map<Class<?>, Getters> getters = new ConcurrentHashMap<>();

    public RowFactories(ClassLoader classes) {
        this.classes = classes;
    }

    public RowFactory of(EventType type) {
        return factories.computeIfAbsent(type, key -> new RowFactory(key, this));
    }

    public Class<?> load(String className) {
        return find(className)
                .orElseThrow(
                        () -> new RuleException("The class " + className + " is not on the application's class path."));
    }

    public Optional<Class<?>> find(String className) {
        return loaded.computeIfAbsent(className, name -> {
            try {
                return Optional.of(Class.forName(name, false, classes));
            } catch (ClassNotFoundException absent) {
                return Optional.empty();
            }
        });
    }

    public Getters gettersOf(Class<?> type) {
        return getters.computeIfAbsent(type, Getters::new);
    }
}

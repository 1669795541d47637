package dev.weir.api.adapter;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The checked values of a node's settings, with defaults filled in. */
public final class Settings {
    private final Map<String, Object> values;

    private Settings(Map<String, Object> values) {
        this.values = values;
    }

    /**
     * Checks what the user gave against what the node declares. A value is text, or a list for a list setting.
     *
     * @throws IllegalArgumentException if a setting is unknown, missing or of the wrong type
     */
    public static Settings of(List<SettingDescriptor> declared, Map<String, ?> given) {
        List<String> names = declared.stream().map(SettingDescriptor::name).toList();
        for (String name : given.keySet()) {
            if (!names.contains(name)) {
                throw new IllegalArgumentException(
                        "There is no setting '%s'. The settings are: %s.".formatted(name, String.join(", ", names)));
            }
        }
        Map<String, Object> values = new LinkedHashMap<>();
        for (SettingDescriptor setting : declared) {
            Object value = given.containsKey(setting.name()) ? given.get(setting.name()) : setting.defaultValue();
            if (value != null) {
                values.put(setting.name(), convert(setting, value));
            } else if (setting.required()) {
                throw new IllegalArgumentException("The setting '%s' is required.".formatted(setting.name()));
            }
        }
        return new Settings(values);
    }

    private static Object convert(SettingDescriptor setting, Object value) {
        if (value instanceof List<?> items && setting.type() == SettingType.LIST) {
            return items.stream().map(String::valueOf).toList();
        }
        setting.check(value.toString()).ifPresent(reason -> {
            throw new IllegalArgumentException(reason);
        });
        return setting.type().parse(value.toString()).orElseThrow();
    }

    /** Whether the setting has a value. Asking for one that has none is an error. */
    public boolean has(String name) {
        return values.containsKey(name);
    }

    public String text(String name) {
        return get(name).toString();
    }

    public long integer(String name) {
        return (Long) get(name);
    }

    /** A whole number that has to lie between the given bounds, both included. */
    public int integer(String name, int least, int most) {
        long value = integer(name);
        if (value < least || value > most) {
            throw new IllegalArgumentException("'%s' must be between %d and %d.".formatted(name, least, most));
        }
        return (int) value;
    }

    public double number(String name) {
        return ((Number) get(name)).doubleValue();
    }

    public boolean isTrue(String name) {
        return (Boolean) get(name);
    }

    public Duration duration(String name) {
        return (Duration) get(name);
    }

    public List<String> list(String name) {
        return ((List<?>) get(name)).stream().map(String::valueOf).toList();
    }

    private Object get(String name) {
        Object value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException("The setting '%s' is required.".formatted(name));
        }
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && values.equals(settings.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }
}

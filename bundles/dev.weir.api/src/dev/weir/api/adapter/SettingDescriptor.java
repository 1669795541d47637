package dev.weir.api.adapter;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One setting of an adapter or a POJO, as the validator, completion and the properties panel know it.
 *
 * @param choices the only values allowed, or empty for any of the type
 * @param secret whether the value is kept out of status, logs and errors
 */
public record SettingDescriptor(
        String name,
        SettingType type,
        boolean required,
        @Nullable String defaultValue,
        List<String> choices,
        boolean secret,
        String help) {

    public SettingDescriptor {
        choices = List.copyOf(choices);
    }

    /** Why the setting cannot have this value, or empty if it can. The reason never quotes the value. */
    public Optional<String> check(String value) {
        if (!choices.isEmpty() && !choices.contains(value)) {
            return Optional.of("'%s' must be one of: %s.".formatted(name, String.join(", ", choices)));
        }
        return type.parse(value).isPresent()
                ? Optional.empty()
                : Optional.of("'%s' must be %s.".formatted(name, type.expectation()));
    }
}

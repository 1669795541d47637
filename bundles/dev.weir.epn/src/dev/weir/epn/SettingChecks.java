package dev.weir.epn;

import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.api.adapter.SettingType;
import dev.weir.api.admin.StreamStatus;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NetworkSyntax.Setting;
import dev.weir.epn.syntax.NetworkSyntax.Settings;
import dev.weir.epn.syntax.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Checks written settings against declared ones. No message quotes a value, which may be a secret. */
final class SettingChecks {
    private static final Set<String> SIZES = Set.of("stateLimit", "keepAtMost");

    private final Problems problems;

    SettingChecks(Problems problems) {
        this.problems = problems;
    }

    /** The settings of an adapter or a POJO, whose values may be looked up when the application starts. */
    void checkDeclared(Name owner, @Nullable Settings written, List<SettingDescriptor> declared) {
        check(owner, written, declared, (descriptor, value) -> {
            if (value.hasPlaceholder()) {
                return;
            }
            fault(descriptor, value).ifPresent(why -> invalid(descriptor, value, why));
            if (descriptor.secret() && !value.text().isEmpty()) {
                problems.report(
                        NetworkCode.SECRET_IN_FILE,
                        value.range(),
                        "'%s' is a secret. Write \"${NAME}\" to read it from the environment or a properties file."
                                .formatted(descriptor.name()));
            }
        });
    }

    /** Settings that shape the plan, and so must be known now. */
    void checkBuiltIn(Name owner, @Nullable Settings written, List<SettingDescriptor> declared) {
        check(owner, written, declared, (descriptor, value) -> {
            if (!refusePlaceholder(descriptor.name(), value)) {
                fault(descriptor, value)
                        .or(() -> outOfRange(descriptor.name(), value.text()))
                        .ifPresent(why -> invalid(descriptor, value, why));
            }
        });
    }

    /** Reports {@code key} if it is set and {@code needed} is not. */
    void requireWith(Node node, String key, String needed) {
        if (node.setting(needed).isEmpty()) {
            node.setting(key)
                    .ifPresent(setting -> problems.report(
                            NetworkCode.MISSING_SETTING,
                            setting.key().range(),
                            "'%s' needs the setting '%s' too.".formatted(key, needed)));
        }
    }

    boolean refusePlaceholder(String key, Value value) {
        if (value.hasPlaceholder()) {
            problems.report(
                    NetworkCode.INVALID_SETTING,
                    value.range(),
                    "'%s' must be written out. Only the settings of adapters and POJOs can use ${…}.".formatted(key));
        }
        return value.hasPlaceholder();
    }

    /** The first setting of each name; the others are reported. */
    List<Setting> distinct(@Nullable Settings written) {
        Map<String, Setting> seen = new LinkedHashMap<>();
        for (Setting setting : written == null ? List.<Setting>of() : written.entries()) {
            if (seen.putIfAbsent(setting.key().text(), setting) != null) {
                problems.report(
                        NetworkCode.DUPLICATE_SETTING,
                        setting.key().range(),
                        "'%s' is set twice. Remove one.".formatted(setting.key().text()));
            }
        }
        return List.copyOf(seen.values());
    }

    private void check(
            Name owner,
            @Nullable Settings written,
            List<SettingDescriptor> declared,
            BiConsumer<SettingDescriptor, Value> checkValue) {
        Map<String, SettingDescriptor> unset = new LinkedHashMap<>();
        declared.forEach(descriptor -> unset.put(descriptor.name(), descriptor));
        List<String> names = List.copyOf(unset.keySet());
        boolean allKnown = true;
        for (Setting setting : distinct(written)) {
            SettingDescriptor descriptor = unset.remove(setting.key().text());
            if (descriptor != null) {
                checkValue.accept(descriptor, setting.value());
            } else {
                allKnown = false;
                String message = "%s has no setting '%s'."
                        .formatted(owner.text(), setting.key().text());
                problems.unknown(NetworkCode.UNKNOWN_SETTING, setting.key(), message, names, "It takes none.");
            }
        }
        // A misspelt setting is probably the missing one, so one error is enough.
        for (SettingDescriptor descriptor : allKnown ? unset.values() : List.<SettingDescriptor>of()) {
            if (descriptor.required()) {
                problems.report(
                        NetworkCode.MISSING_SETTING,
                        owner.range(),
                        "%s needs the setting '%s'. %s"
                                .formatted(owner.text(), descriptor.name(), descriptor.help())
                                .strip());
            }
        }
    }

    private void invalid(SettingDescriptor descriptor, Value value, String why) {
        problems.report(
                NetworkCode.INVALID_SETTING, value.range(), why, Problems.nearest(value.text(), descriptor.choices()));
    }

    private static Optional<String> fault(SettingDescriptor descriptor, Value value) {
        if (value.kind() != Value.Kind.LIST) {
            return descriptor.check(value.text());
        }
        if (descriptor.type() != SettingType.LIST) {
            return Optional.of("'%s' must be %s, not a list."
                    .formatted(descriptor.name(), descriptor.type().expectation()));
        }
        return value.elements().stream().anyMatch(element -> element.text().contains(","))
                ? Optional.of("An element of '%s' cannot hold a comma.".formatted(descriptor.name()))
                : Optional.empty();
    }

    private static Optional<String> outOfRange(String key, String text) {
        Long maximum = BuiltInSettings.MAXIMA.get(key);
        if (maximum != null && (Long.parseLong(text.strip()) < 1 || Long.parseLong(text.strip()) > maximum)) {
            return Optional.of("'%s' must be between 1 and %d.".formatted(key, maximum));
        }
        if (key.equals("stream") && !StreamStatus.NAME.matcher(text).matches()) {
            return Optional.of(StreamStatus.NAME_RULE);
        }
        if (key.equals("keepFor")
                && BuiltInSettings.duration(text).orElseThrow().toMillis() == 0) {
            return Optional.of("'keepFor' must be 1 ms or more. Leave it out for the default.");
        }
        return SIZES.contains(key) && BuiltInSettings.bytes(text).isEmpty()
                ? Optional.of("'%s' must be a size in KB, MB or GB, such as 512 MB.".formatted(key))
                : Optional.empty();
    }
}

package dev.weir.network;

import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.api.adapter.SettingType;
import dev.weir.api.adapter.Settings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Resolves a node's settings, remembers those that are secret, and keeps them out of any text. Thread-safe. */
public final class Secrets {
    private static final String MASK = "******";
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{([^}:]+)(?::([^}]*))?}");
    private static final Pattern SOUNDS_SECRET =
            Pattern.compile("(?i)passw|secret|token|credential|(api|private)_?key");

    private static final Pattern PASSWORD_IN_URL = Pattern.compile("(?i)[?&;]\\w*password=([^&;]+)");

    private final Set<String> values = ConcurrentHashMap.newKeySet();

    public Secrets() {}

    Settings resolve(String node, List<SettingDescriptor> declared, Map<String, String> written, Release release) {
        return Settings.of(declared, fillIn(node, declared, written, release.variables()));
    }

    /** Fills in each {@code ${NAME}} and {@code ${NAME:default}}, and checks the result. */
    public Map<String, String> fillIn(
            String node,
            List<SettingDescriptor> declared,
            Map<String, String> written,
            Function<String, Optional<String>> variables) {
        try {
            Map<String, String> resolved = new HashMap<>();
            written.forEach((name, text) -> resolved.put(name, fillIn(text, variables, isSecret(name, declared))));
            Settings.of(declared, resolved);
            return resolved;
        } catch (IllegalArgumentException e) {
            throw new NetworkException(redact(node + ": " + e.getMessage()));
        }
    }

    private String fillIn(String text, Function<String, Optional<String>> variables, boolean secret) {
        String filled = VARIABLE.matcher(text).replaceAll(variable -> {
            String name = variable.group(1);
            String value = variables
                    .apply(name)
                    .or(() -> Optional.ofNullable(variable.group(2)))
                    .orElseThrow(() -> new IllegalArgumentException(name
                            + " is set neither in the server's environment nor in a properties file."
                            + " Set it, or give a default: ${" + name + ":value}."));
            remember(value, secret || SOUNDS_SECRET.matcher(name).find());
            return Matcher.quoteReplacement(value);
        });
        remember(filled, secret);
        PASSWORD_IN_URL.matcher(filled).results().forEach(found -> remember(found.group(1), true));
        return filled;
    }

    private void remember(String value, boolean secret) {
        if (secret && !value.isBlank()) {
            values.add(value);
        }
    }

    /** The settings as written, so with the names of variables and not their values. */
    Map<String, String> shown(List<SettingDescriptor> declared, Map<String, String> written) {
        Map<String, String> shown = new TreeMap<>();
        written.forEach((name, text) -> shown.put(name, isSecret(name, declared) ? MASK : redact(text)));
        return shown;
    }

    String redact(String text) {
        String safe = text;
        // The longest first: masking a secret inside another would leave the rest of that one showing.
        for (String value : values.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList()) {
            safe = safe.replace(value, MASK);
        }
        return safe;
    }

    private static boolean isSecret(String name, List<SettingDescriptor> declared) {
        return declared.stream()
                .filter(setting -> setting.name().equals(name))
                .anyMatch(setting -> setting.secret()
                        || (setting.type() == SettingType.TEXT
                                && SOUNDS_SECRET.matcher(name).find()));
    }
}

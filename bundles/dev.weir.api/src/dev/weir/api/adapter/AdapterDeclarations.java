package dev.weir.api.adapter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.net.URL;
import java.net.URLConnection;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one {@value AdapterCatalog#RESOURCE}. Settings keep the order of the file. */
final class AdapterDeclarations {
    private static final String FORMAT = "1";
    private static final Pattern KEY = Pattern.compile(
            "(\\w+)\\.(?:label|help|input|output|lookups|service|reads|(\\w+)\\.(?:type|required|default|choices|secret|help))");

    private final Map<String, String> entries = new LinkedHashMap<>();

    private AdapterDeclarations() {}

    static List<AdapterDescriptor> read(URL file) throws IOException {
        AdapterDeclarations declarations = new AdapterDeclarations();
        URLConnection connection = file.openConnection();
        // A cached connection would hold a project's jar open after its deployment is gone.
        connection.setUseCaches(false);
        try (Reader text = new InputStreamReader(connection.getInputStream(), UTF_8)) {
            declarations.load(text);
        }
        return declarations.adapters();
    }

    @SuppressWarnings("serial")
    private void load(Reader text) throws IOException {
        new Properties() {
            @Override
            public synchronized @Nullable Object put(Object key, Object value) {
                return entries.put(key.toString(), value.toString().strip());
            }
        }.load(text);
    }

    private List<AdapterDescriptor> adapters() {
        if (!FORMAT.equals(entries.remove("format"))) {
            throw malformed("it needs the line 'format = " + FORMAT + "'");
        }
        for (String key : List.copyOf(entries.keySet())) {
            if (key.matches("\\w+\\.reads")) {
                addReadingSettings(key);
            }
        }
        Map<String, Set<String>> settingsByAdapter = new LinkedHashMap<>();
        for (String key : entries.keySet()) {
            Matcher parts = KEY.matcher(key);
            if (!parts.matches()) {
                throw malformed(
                        "'" + key + "' is neither ADAPTER.label, help, input, output, lookups, service or reads, nor"
                                + " ADAPTER.SETTING.type, required, default, choices, secret or help");
            }
            Set<String> settings = settingsByAdapter.computeIfAbsent(parts.group(1), name -> new LinkedHashSet<>());
            if (parts.group(2) != null) {
                settings.add(parts.group(2));
            }
        }
        return settingsByAdapter.entrySet().stream()
                .map(adapter -> adapter(adapter.getKey(), adapter.getValue()))
                .toList();
    }

    private void addReadingSettings(String key) {
        String declarations = switch (String.valueOf(entries.get(key))) {
            case "messages" -> ReadingSettings.OF_MESSAGES;
            case "files" -> ReadingSettings.OF_MESSAGES + ReadingSettings.OF_FILES;
            default -> throw malformed(key + " must be messages or files");
        };
        String prefix = key.substring(0, key.indexOf('.') + 1);
        declarations
                .lines()
                .map(line -> line.split(" = ", 2))
                .forEach(entry -> entries.putIfAbsent(prefix + entry[0], entry[1]));
    }

    private AdapterDescriptor adapter(String name, Set<String> settings) {
        String input = entries.get(name + ".input");
        String output = entries.get(name + ".output");
        if (input == null && output == null) {
            throw malformed("name the class of '%1$s' in %1$s.input or %1$s.output".formatted(name));
        }
        return new AdapterDescriptor(
                name,
                entries.getOrDefault(name + ".label", name),
                entries.getOrDefault(name + ".help", ""),
                input,
                output,
                settings.stream().map(setting -> setting(name, setting)).toList(),
                Boolean.parseBoolean(entries.get(name + ".lookups")),
                entries.get(name + ".service"));
    }

    private SettingDescriptor setting(String adapter, String name) {
        String prefix = adapter + "." + name + ".";
        String choices = entries.get(prefix + "choices");
        return new SettingDescriptor(
                name,
                type(prefix + "type"),
                Boolean.parseBoolean(entries.get(prefix + "required")),
                entries.get(prefix + "default"),
                choices == null ? List.of() : List.of(choices.split("\\s*,\\s*")),
                Boolean.parseBoolean(entries.get(prefix + "secret")),
                entries.getOrDefault(prefix + "help", ""));
    }

    private SettingType type(String key) {
        String word = entries.getOrDefault(key, "text");
        return Arrays.stream(SettingType.values())
                .filter(type -> type.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> malformed(key + " must be text, integer, number, boolean, duration or list"));
    }

    private static IllegalArgumentException malformed(String reason) {
        return new IllegalArgumentException("Cannot read " + AdapterCatalog.RESOURCE + ": " + reason + ".");
    }
}

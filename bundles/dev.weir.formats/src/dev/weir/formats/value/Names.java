package dev.weir.formats.value;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** How the names in a file meet the names in a schema. */
public final class Names {
    private Names() {}

    /** What is left of a name without letter case, spaces and punctuation: "Order ID" and "order_id" share a key. */
    public static String key(String name) {
        StringBuilder key = new StringBuilder(name.length());
        Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .forEach(key::appendCodePoint);
        return key.isEmpty() ? name.strip() : key.toString();
    }

    /** How many of a type's properties are among these names. */
    public static int matches(EventType type, Collection<?> names) {
        Set<String> keys = names.stream().map(name -> key(String.valueOf(name))).collect(Collectors.toSet());
        return (int) type.properties().stream()
                .filter(property -> keys.contains(key(property.name())))
                .count();
    }

    /** A property name for a column: "Max temp (C)" becomes {@code Max_temp_C}. */
    public static String identifier(String name) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{N}\\p{M}_]+", " ")
                .strip()
                .replace(' ', '_');
        return words.isEmpty() || Character.isDigit(words.charAt(0)) ? "_" + words : words;
    }

    public static String of(EventType type) {
        return type.properties().stream().map(Property::name).collect(Collectors.joining(", "));
    }
}

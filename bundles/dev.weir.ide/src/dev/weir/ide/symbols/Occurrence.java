package dev.weir.ide.symbols;

import dev.weir.epl.Range;
import dev.weir.ide.Location;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One place that names something.
 *
 * @param prefix the {@code get}, {@code is} or {@code set} of an accessor; otherwise empty
 */
record Occurrence(Key key, Location location, boolean declaration, String prefix) {
    private static final Pattern ACCESSOR = Pattern.compile("(get|is|set)(\\p{Lu})(.*)");

    static Occurrence of(Key key, Path file, Range range, boolean declaration) {
        return new Occurrence(key, new Location(file, range), declaration, "");
    }

    /** An instance method, which stands for a property if it is named like an accessor. */
    static Occurrence ofMethod(String owner, String name, Location location, boolean declaration) {
        Matcher accessor = ACCESSOR.matcher(name);
        if (!accessor.matches()) {
            return new Occurrence(new Key(Key.Kind.MEMBER, owner, name), location, declaration, "");
        }
        String rest = accessor.group(3);
        boolean acronym = !rest.isEmpty() && Character.isUpperCase(rest.charAt(0));
        String property = (acronym ? accessor.group(2) : accessor.group(2).toLowerCase(Locale.ROOT)) + rest;
        return new Occurrence(new Key(Key.Kind.MEMBER, owner, property), location, declaration, accessor.group(1));
    }

    /** The part of a possibly qualified name that spells the key's own name, with any backticks round it. */
    static Range lastPart(Range range, String text) {
        String written = range.in(text);
        int start =
                written.endsWith("`") ? written.lastIndexOf('`', written.length() - 2) : written.lastIndexOf('.') + 1;
        return Range.between(range.offset() + Math.max(0, start), range.end());
    }
}

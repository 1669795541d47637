package dev.weir.formats.value;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.formats.text.RawRecord;
import java.math.BigInteger;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The narrowest type that holds every value shown to it. */
public final class TypeGuess {
    /** An object with more keys than this is a dictionary, not an event. */
    private static final int MAX_PROPERTIES = 500;

    /** Postcodes, telephone numbers, long serial numbers, addresses and versions only look like numbers or dates. */
    private static final Pattern CODE = Pattern.compile(
            "0\\d+|\\+\\d{7,}|\\+?\\d+(?:[ _]\\d+)+|\\d{20,}|\\d+(?:\\.\\d+){3}|\\d\\d?\\.\\d\\.\\d\\d|\\d+[eE]\\d{3,}");

    /** So many numbers without a fraction among them are no accident. */
    private static final int ENOUGH_TO_BE_WHOLE = 20;

    private enum Kind {
        BOOLEAN,
        WHOLE,
        /** Such as 12.0, which is how pandas and some spreadsheets write a whole number. */
        WHOLE_WITH_POINT,
        FRACTION,
        /** Such as 1,234: whole or not, by the file's convention. */
        EITHER,
        DATE,
        TEXT,
        OBJECT,
        LIST
    }

    private final String column;
    private final Spellings spellings;
    private final boolean bareText;
    private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    private final Map<String, TypeGuess> members = new LinkedHashMap<>();
    private @Nullable TypeGuess element;
    private String undecided = "";
    private String firstText = "";
    private long firstTextLine;
    private long textCount;
    private long valueCount;
    private long numberCount;
    private String firstNumber = "";
    private long quotedNumbers;
    private boolean quotedFraction;

    /** @param bareText whether numbers and booleans are written as text, as in CSV and unlike JSON */
    public TypeGuess(String column, Spellings spellings, boolean bareText) {
        this.column = column;
        this.spellings = spellings;
        this.bareText = bareText;
    }

    /** Names properties even if no record follows. */
    public void seeHeader(List<String> names) {
        names.forEach(this::member);
    }

    public void see(RawRecord record) {
        for (int i = 0; i < record.names().size(); i++) {
            member(record.names().get(i)).see(record.values().get(i), record.line());
        }
    }

    private TypeGuess member(String name) {
        TypeGuess known = members.get(name);
        if (known != null) {
            return known;
        }
        TypeGuess fresh = new TypeGuess(name, spellings, bareText);
        if (members.size() <= MAX_PROPERTIES || bareText) {
            members.put(name, fresh);
        }
        return fresh;
    }

    private void see(@Nullable Object value, long line) {
        switch (value) {
            case null -> {}
            case String text -> seeText(text.strip(), line);
            case JsonNumber number -> kinds.add(kindOfNumber(number.text()));
            case Map<?, ?> map -> {
                kinds.add(Kind.OBJECT);
                map.forEach((name, member) -> member(String.valueOf(name)).see(member, line));
            }
            case List<?> items -> {
                kinds.add(Kind.LIST);
                TypeGuess each = element == null ? new TypeGuess(column, spellings, bareText) : element;
                items.forEach(item -> each.see(item, line));
                element = each;
            }
            default -> kinds.add(Kind.BOOLEAN);
        }
    }

    private void seeText(String text, long line) {
        if (Cells.isNoValue(text)) {
            return;
        }
        valueCount++;
        // Once most values are plain text, nothing can change the outcome, and reading them is the slow part.
        Kind kind = textCount - quotedNumbers > Math.max(100, valueCount / 2) ? Kind.TEXT : kindOf(text);
        kinds.add(kind);
        if (kind == Kind.EITHER) {
            undecided = text;
        } else if (kind == Kind.TEXT && textCount++ == 0) {
            firstText = text;
            firstTextLine = line;
        }
    }

    private Kind kindOf(String text) {
        if (spellings.formattedDate(text) != null) {
            return Kind.DATE;
        }
        if (text.length() > NumberText.MAX_LENGTH || CODE.matcher(text).matches()) {
            return Kind.TEXT;
        }
        Readings<String> number = NumberText.read(text);
        if (!number.isPossible()) {
            if (bareText && ("true".equalsIgnoreCase(text) || "false".equalsIgnoreCase(text))) {
                return Kind.BOOLEAN;
            }
            return DateText.read(text, ZoneOffset.UTC).isPossible() ? Kind.DATE : Kind.TEXT;
        }
        String reading = String.valueOf(number.first() == null ? number.second() : number.first());
        if (!bareText && !reading.endsWith("NaN") && !reading.endsWith("Infinity")) {
            quotedNumbers++;
            quotedFraction |= !isLong(reading);
            return Kind.TEXT;
        }
        if (number.isAmbiguous()) {
            return Kind.EITHER;
        }
        return kindOfNumber(reading);
    }

    private Kind kindOfNumber(String number) {
        if (numberCount++ == 0) {
            firstNumber = number;
        }
        if (number.endsWith(".0") && number.length() > 2 && isLong(number.substring(0, number.length() - 2))) {
            return Kind.WHOLE_WITH_POINT;
        }
        return isLong(number) ? Kind.WHOLE : Kind.FRACTION;
    }

    private static boolean isLong(String number) {
        for (int i = number.startsWith("-") ? 1 : 0; i < number.length(); i++) {
            if (!Character.isDigit(number.charAt(i))) {
                return false;
            }
        }
        return number.length() < 19 || new BigInteger(number).bitLength() < Long.SIZE;
    }

    /**
     * The type of the records seen.
     *
     * @param complete whether they are all that the input has
     * @param notes hears the line and the reason when a few stray values make a column text
     */
    public EventType eventType(String name, boolean complete, BiConsumer<Long, String> notes) {
        List<Property> properties = new ArrayList<>();
        Set<String> used = new HashSet<>();
        members.forEach((key, guess) -> {
            String property = Names.identifier(key);
            if (!key.isEmpty() && used.add(property)) {
                properties.add(new Property(property, guess.type(name + "_" + property, complete, notes)));
            }
        });
        return new EventType(name, properties);
    }

    private Type type(String name, boolean complete, BiConsumer<Long, String> notes) {
        if (kinds.equals(Set.of(Kind.OBJECT))) {
            return members.isEmpty() || members.size() > MAX_PROPERTIES
                    ? JavaType.MAP
                    : eventType(name, complete, notes);
        }
        if (kinds.equals(Set.of(Kind.LIST)) && element != null) {
            return new ArrayType(element.kinds.isEmpty() ? Scalar.OBJECT : element.type(name, complete, notes));
        }
        if (kinds.contains(Kind.OBJECT) || kinds.contains(Kind.LIST)) {
            return Scalar.OBJECT;
        }
        if (textCount > 0 && kinds.size() > 1 && textCount * 2 <= Math.max(valueCount, 2)) {
            notes.accept(firstTextLine, quote(column) + " is read as text because of " + quote(firstText) + ".");
        }
        Scalar scalar = scalar(complete);
        if (scalar.isNumber() && numberCount > 0) {
            spellings.times().examine(column, firstNumber, false);
        }
        if (scalar == Scalar.STRING && quotedFraction && quotedNumbers == textCount) {
            notes.accept(
                    firstTextLine,
                    quote(column) + " is read as text because its numbers are in quotes."
                            + " To compute with them, declare it as double in a schema.");
        }
        return scalar;
    }

    private Scalar scalar(boolean complete) {
        boolean noText = textCount == quotedNumbers;
        if (noText && !kinds.contains(Kind.BOOLEAN) && spellings.times().isTime(column)) {
            return Scalar.LONG;
        }
        if (kinds.equals(Set.of(Kind.BOOLEAN))) {
            return Scalar.BOOLEAN;
        }
        if (kinds.equals(Set.of(Kind.DATE))) {
            return Scalar.LONG;
        }
        if (kinds.isEmpty()
                || !EnumSet.of(Kind.WHOLE, Kind.WHOLE_WITH_POINT, Kind.FRACTION, Kind.EITHER)
                        .containsAll(kinds)) {
            return Scalar.STRING;
        }
        boolean fraction = kinds.contains(Kind.FRACTION)
                || (kinds.contains(Kind.WHOLE_WITH_POINT) && !(complete && numberCount >= ENOUGH_TO_BE_WHOLE))
                || (kinds.contains(Kind.EITHER) && !isLong(String.valueOf(spellings.number(column, undecided, false))));
        return fraction ? Scalar.DOUBLE : Scalar.LONG;
    }
}

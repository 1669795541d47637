package dev.weir.adapters.generator;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.Texts;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An endless supply of values for one property. */
@FunctionalInterface
interface MadeUp {
    Pattern RANGE = Pattern.compile("(-?\\d{1,15}(?:\\.\\d+)?)\\s*\\.\\.\\s*(-?\\d{1,15}(?:\\.\\d+)?)");
    Pattern TIME_NAME = Pattern.compile("(?i:.*time(?:stamp)?(?:_?ms)?|ts|date)|.*[a-z](?:At|_at)");
    int DISTINCT_STRINGS = 10;
    int LONGEST_ARRAY = 3;

    @Nullable
    Object next();

    /**
     * Going by the property's name and type. A Java class that is not a date stays null.
     *
     * @param counted the number after which a sequence starts
     */
    static MadeUp plausible(Property property, RandomGenerator random, long counted) {
        String name = property.name();
        return switch (property.type()) {
            case Scalar type when type == Scalar.LONG && TIME_NAME.matcher(name).matches() -> now(type);
            case Scalar type
            when "id".equalsIgnoreCase(name) && (type == Scalar.LONG || type == Scalar.INT) -> sequence(type, counted);
            case Scalar type when type.isNumber() -> between(BigDecimal.ZERO, BigDecimal.valueOf(100), type, random);
            case Scalar type when type == Scalar.BOOLEAN -> random::nextBoolean;
            case Scalar type when type == Scalar.CHAR -> () -> (char) random.nextInt('A', 'Z' + 1);
            case Scalar type -> () -> name + "-" + random.nextInt(1, DISTINCT_STRINGS + 1);
            case ArrayType type ->
                array(plausible(new Property(name, type.element()), random, counted * LONGEST_ARRAY), random);
            case EventType type -> event(type, random, counted);
            case JavaType type
            when type.className().matches("java\\.(util\\.Date|time\\.(Instant|.*Date(Time)?))") -> now(type);
            case JavaType type -> () -> null;
        };
    }

    /** @param wish {@code now}, {@code sequence}, a range such as {@code 1..6}, or choices between commas */
    static MadeUp wished(Property property, String wish, RandomGenerator random, long counted) {
        Matcher range = RANGE.matcher(wish);
        MadeUp values;
        if (range.matches() && property.type() instanceof Scalar type && type.isNumber()) {
            parse(range.group(1), type);
            parse(range.group(2), type);
            values = between(new BigDecimal(range.group(1)), new BigDecimal(range.group(2)), type, random);
        } else if ("now".equals(wish)) {
            values = now(property.type());
            values.next();
        } else if ("sequence".equals(wish)) {
            parse("1", property.type());
            values = sequence(property.type(), counted);
        } else {
            Object[] choices = Arrays.stream(wish.split("\\s*,\\s*"))
                    .map(choice -> parse(choice, property.type()))
                    .toArray();
            values = () -> choices[random.nextInt(choices.length)];
        }
        return values;
    }

    private static @Nullable Object parse(String text, Type type) {
        return Texts.parse(text, type, ReadOptions.forAdapter());
    }

    private static MadeUp now(Type type) {
        return type == Scalar.LONG
                ? System::currentTimeMillis
                : () -> parse(Instant.now().toString(), type);
    }

    private static MadeUp sequence(Type type, long counted) {
        AtomicLong last = new AtomicLong(counted);
        if (type == Scalar.INT) {
            return () -> (int) last.incrementAndGet();
        }
        return type == Scalar.STRING ? () -> String.valueOf(last.incrementAndGet()) : last::incrementAndGet;
    }

    /** Both ends included. A fraction has two decimals, or as many as an end is written with. */
    private static MadeUp between(BigDecimal low, BigDecimal high, Scalar type, RandomGenerator random) {
        if (low.compareTo(high) > 0) {
            throw new IllegalArgumentException("the range " + low + ".." + high + " is empty.");
        }
        boolean fractions = type.isFloating() || type == Scalar.DECIMAL;
        int scale = fractions ? Math.max(2, Math.max(low.scale(), high.scale())) : 0;
        long least = low.movePointRight(scale).longValue();
        long most = high.movePointRight(scale).longValue();
        double unit = Math.pow(10, scale);
        return () -> {
            long units = random.nextLong(least, most + 1);
            return type.isFloating() ? Double.valueOf(units / unit) : BigDecimal.valueOf(units, scale);
        };
    }

    private static MadeUp array(MadeUp element, RandomGenerator random) {
        return () -> {
            List<@Nullable Object> items = new ArrayList<>();
            for (int left = random.nextInt(1, LONGEST_ARRAY + 1); left > 0; left--) {
                items.add(element.next());
            }
            return items;
        };
    }

    private static MadeUp event(EventType type, RandomGenerator random, long counted) {
        Map<String, MadeUp> parts = new LinkedHashMap<>();
        type.properties().forEach(property -> parts.put(property.name(), plausible(property, random, counted)));
        return () -> {
            Map<String, @Nullable Object> event = new LinkedHashMap<>();
            parts.forEach((name, part) -> event.put(name, part.next()));
            return event;
        };
    }
}

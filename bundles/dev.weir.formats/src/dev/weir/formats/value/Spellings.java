package dev.weir.formats.value;

import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.value.Convention.Question;
import dev.weir.formats.value.Readings.Side;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How one input writes its numbers and dates, learnt as it is read. */
public final class Spellings {
    private static final Question DECIMAL_MARK = new Question(
            ReadOption.DECIMAL, List.of("point", "comma"), "its mark may be for decimals or for thousands", 10_000);
    private static final Question DATE_ORDER = new Question(
            ReadOption.DATE_ORDER, List.of("dmy", "mdy"), "the day or the month may come first", Long.MAX_VALUE);

    private final ReadOptions options;
    private final ZoneId zone;
    private final @Nullable DateTimeFormatter dateFormat;
    private final char separator;
    private final Convention<String> numbers;
    private final Convention<ZonedDateTime> dates;
    private final TimeNumbers times;

    public Spellings(ReadOptions options, Survey survey, Optional<Character> separator) {
        ZoneId unnamedZone = options.zone();
        this.options = options;
        this.zone = unnamedZone;
        this.dateFormat = options.dateFormat().orElse(null);
        this.separator = separator.orElse(' ');
        this.numbers = new Convention<>(DECIMAL_MARK, NumberText::read, options, survey);
        this.dates = new Convention<>(DATE_ORDER, text -> DateText.read(text, unnamedZone), options, survey);
        this.times = new TimeNumbers(options);
    }

    /** Drops what the values so far have shown about decimal marks and the order of dates. */
    public void forget() {
        numbers.forget();
        dates.forget();
    }

    TimeNumbers times() {
        return times;
    }

    ReadOptions options() {
        return options;
    }

    /** The number as Java writes it, or null if the text is none. */
    @Nullable
    String number(String column, String text, boolean wantWhole) {
        return numbers.read(column, text, elsewhere -> decimalMark(elsewhere, text, wantWhole));
    }

    /**
     * A file that uses decimal commas nearly always has semicolons between its values, and seldom commas. So 1.234 is
     * a fraction unless there are such signs, and 1,234 is a count only where a count is wanted.
     */
    private @Nullable Side decimalMark(Set<Side> elsewhere, String text, boolean wantWhole) {
        if (elsewhere.equals(Set.of(Side.SECOND))) {
            return separator == ',' ? null : Side.SECOND;
        }
        if (elsewhere.equals(Set.of(Side.FIRST))) {
            return Side.FIRST;
        }
        return separator != ';' && (text.indexOf(',') < 0 || wantWhole) ? Side.FIRST : null;
    }

    /** The moment by the user's own date format, if there is one and the text follows it. */
    @Nullable
    ZonedDateTime formattedDate(String text) {
        return dateFormat == null ? null : DateText.read(text, dateFormat, zone);
    }

    /** The moment, or null if the text is none. */
    @Nullable
    ZonedDateTime date(String column, String text) {
        ZonedDateTime formatted = formattedDate(text);
        return formatted != null
                ? formatted
                : dates.read(
                        column,
                        text,
                        other -> other.size() == 1 ? other.iterator().next() : null);
    }
}

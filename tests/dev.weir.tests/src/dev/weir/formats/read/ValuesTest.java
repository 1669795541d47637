package dev.weir.formats.read;

import static dev.weir.formats.Types.type;
import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The spellings of numbers and dates. */
class ValuesTest {
    private static final ReadOptions NONE = ReadOptions.forCommandLine();
    private static final EventType DATED = type("T", "day long");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            12          | 12
            +12.5       | 12.5
            .5          | 0.5
            1.2E+3      | 1200
            1,234,567.5 | 1234567.5
            12,34,567.5 | 1234567.5
            1.234.567,5 | 1234567.5
            1 234,5     | 1234.5
            1'234.5     | 1234.5
            0,125       | 0.125
            (7.25)      | -7.25
            7.25-       | -7.25
            −7.25       | -7.25
            -$1,200.50  | -1200.5
            12,50 €     | 12.5
            １２.５      | 12.5
            NaN         | NaN
            -inf        | -Infinity
            """)
    void numbers(String text, double expected) {
        assertThat(Texts.parse(text, Scalar.DOUBLE, NONE)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12%", "1,23,4", "0x1F", "1d", "--5", "(5", "ca. 12", "#DIV/0!", "1.2.3", "$", "e5"})
    void notNumbers(String text) {
        assertThatThrownBy(() -> Texts.parse(text, Scalar.DOUBLE, NONE)).hasMessageContaining("is not a number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "n/a", "NA", "#N/A", "null", "NULL", "None", "-", "\\N"})
    void waysToLeaveOutANumber(String text) {
        assertThat(Texts.parse(text, Scalar.DOUBLE, NONE)).isNull();
        assertThat(Texts.parse(text, Scalar.STRING, NONE)).isEqualTo(text);
    }

    @Test
    void nothingIsRoundedIntoAWholeType() {
        assertThat(Texts.parse("12.0", Scalar.INT, NONE)).isEqualTo(12);
        assertThat(Texts.parse("9007199254740993", Scalar.LONG, NONE)).isEqualTo(9007199254740993L);
        assertThat(Texts.parse("0.10", Scalar.DECIMAL, NONE)).isEqualTo(new BigDecimal("0.10"));
        assertThatThrownBy(() -> Texts.parse("12.5", Scalar.INT, NONE))
                .hasMessage("'12.5' does not fit type int. Declare the property as double.");
        assertThatThrownBy(() -> Texts.parse("3000000000", Scalar.INT, NONE))
                .hasMessage("'3000000000' does not fit type int. Declare the property as long.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-03-25                              | 2026-03-25T00:00:00Z
            2026-03-25 14:05                        | 2026-03-25T14:05:00Z
            2026-03-25T14:05:06.789Z                | 2026-03-25T14:05:06.789Z
            2026-03-25 14:05:06,789                 | 2026-03-25T14:05:06.789Z
            2026-03-25T14:05:06.123456789+05:30     | 2026-03-25T08:35:06.123Z
            2026-03-25 14:05:06-0400                | 2026-03-25T18:05:06Z
            2026-03-25 14:05:06+01                  | 2026-03-25T13:05:06Z
            2026-03-25T14:05+01:00[Europe/Paris]    | 2026-03-25T13:05:00Z
            2026-03-25 14:05:06 UTC                 | 2026-03-25T14:05:06Z
            2026-03-25 14:05:06 Europe/Paris        | 2026-03-25T13:05:06Z
            20260325T140506Z                        | 2026-03-25T14:05:06Z
            2026/3/25 14:05                         | 2026-03-25T14:05:00Z
            04.03.2026 14:05                        | 2026-03-04T14:05:00Z
            25/03/2026                              | 2026-03-25T00:00:00Z
            3/25/26 12:05 AM                        | 2026-03-25T00:05:00Z
            3/25/2026 2:05:06 pm                    | 2026-03-25T14:05:06Z
            03/03/2026                              | 2026-03-03T00:00:00Z
            25 Mar 2026                             | 2026-03-25T00:00:00Z
            25-MAR-99                               | 1999-03-25T00:00:00Z
            March 25th, 2026 at 2:05 PM             | 2026-03-25T14:05:00Z
            Wed, 25 Mar 2026 14:05:06 GMT           | 2026-03-25T14:05:06Z
            Wed Mar 25 14:05:06 PDT 2026            | 2026-03-25T21:05:06Z
            25/Mar/2026:14:05:06 -0700              | 2026-03-25T21:05:06Z
            """)
    void dates(String text, Instant expected) {
        assertThat(Texts.parse(text, Scalar.LONG, NONE)).isEqualTo(expected.toEpochMilli());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-02-30", "13/13/2026", "2026-03-25 25:00", "2026-03-25 14:05 CST", "14:05:06"})
    void notDates(String text) {
        assertThatThrownBy(() -> Texts.parse(text, Scalar.LONG, NONE)).hasMessageContaining("--date-format");
    }

    @Test
    void theZoneIsForTimesWithoutAnOffset() {
        ReadOptions berlin = NONE.with(ReadOption.ZONE, "Europe/Berlin");

        assertThat(Texts.parse("1970-01-01 01:00", Scalar.LONG, berlin)).isEqualTo(0L);
        assertThat(Texts.parse("1970-01-01 00:00Z", Scalar.LONG, berlin)).isEqualTo(0L);
    }

    @Test
    void datesFillTheDateClassesAndFollowAGivenPattern() {
        assertThat(Texts.parse("25 Mar 2026", new JavaType("java.time.LocalDate"), NONE))
                .isEqualTo(LocalDate.of(2026, 3, 25));
        assertThat(Texts.parse("19700102", Scalar.LONG, NONE.with(ReadOption.DATE_FORMAT, "yyyyMMdd")))
                .isEqualTo(86_400_000L);
    }

    @Test
    void aGivenPatternDoesNotMoveADayThatItsMonthLacks() {
        ReadOptions pattern = NONE.with(ReadOption.DATE_FORMAT, "dd|MM|yyyy");

        assertThat(Texts.parse("31|01|1970", Scalar.LONG, pattern)).isEqualTo(30 * 86_400_000L);
        assertThatThrownBy(() -> Texts.parse("31|02|1970", Scalar.LONG, pattern))
                .hasMessageContaining("'31|02|1970'");
    }

    @ParameterizedTest
    @CsvSource({
        "s,1772619300.5,1772619300500",
        "us,1772619300000999,1772619300000",
        "serial,46085.42708333,1772619300000"
    })
    void theTimeFieldMayCountOtherUnits(String unit, String number, long expectedMs) {
        ReadOptions options = NONE.with(ReadOption.TIME_FIELD, "value").with(ReadOption.TIME_UNIT, unit);

        assertThat(Texts.parse(number, Scalar.LONG, options)).isEqualTo(expectedMs);
    }

    @Test
    void anAmbiguousDateNamesTheFlagThatSettlesIt() {
        assertThat(Read.text(DATED, "day\n03/04/1970\n").faults())
                .containsExactly("in:2: column 1, 'day': '03/04/1970' is ambiguous: the day or the month may come"
                        + " first. Say which with --date-order dmy or --date-order mdy.");
        assertThat(Read.text(DATED, "day\n02/01/1970\n", ReadOption.DATE_ORDER, "dmy")
                        .rows())
                .containsExactly("{'day':86400000}");
    }

    @Test
    void aLaterDateSettlesTheOrderHoweverFarOnItIs(@TempDir Path folder) throws IOException {
        Path file = write(folder, "days.csv", "day\n" + "01/02/1970\n".repeat(12_000) + "01/13/1970\n");

        Read read = Read.file(DATED, DataFile.of(file, NONE), new ArrayList<>());

        assertThat(read.rows()).hasSize(12_001).startsWith("{'day':86400000}");
    }

    @Test
    void aColumnCannotChangeItsOrder() {
        assertThat(Read.text(DATED, "day\n13/01/1970\n02/01/1970\n01/14/1970\n").faults())
                .singleElement()
                .asString()
                .contains("in:4", "needs --date-order mdy");
    }

    @Test
    void anAmbiguousNumberIsSettledByTheFileOrRefused() {
        EventType type = type("T", "a double, b double");

        assertThat(Read.text(type, "a,b\n1.234,7\n").rows()).containsExactly("{'a':1.234,'b':7.0}");
        assertThat(Read.text(type, "a;b\n1.234;7,5\n").rows()).containsExactly("{'a':1234.0,'b':7.5}");
        assertThat(Read.text(type, "a;b\n1,234;7\n0,5;7\n").rows()).startsWith("{'a':1.234,'b':7.0}");
        assertThat(Read.text(type, "a;b\n1.234;7\n").faults().getFirst())
                .contains("--decimal point or --decimal comma");
        assertThat(Read.text(type, "a;b\n1.234;7\n", ReadOption.DECIMAL, "comma")
                        .rows())
                .containsExactly("{'a':1234.0,'b':7.0}");
    }
}

package dev.weir.formats.read;

import static dev.weir.formats.Types.type;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Dates that a spreadsheet or a database has turned into numbers. */
class NumbersAsTimesTest {
    private static final EventType ORDER = type("Order", "placed long, shipped java.time.LocalDate, count long");

    @Test
    void theNamedColumnsAreSerialDatesWithOrWithoutASchema() {
        String file = "Placed;Shipped;Count\n46085,42708333;46086;46087\n";

        Read declared = Read.text(ORDER, file, ReadOption.SERIAL_DATES, "placed, shipped");
        Read inferred = Read.text(null, file, ReadOption.SERIAL_DATES, "placed");

        assertThat(declared.rows()).containsExactly("{'placed':1772619300000,'shipped':'2026-03-05','count':46087}");
        assertThat(declared.notes()).isEmpty();
        assertThat(inferred.rows()).containsExactly("{'Placed':1772619300000,'Shipped':46086,'Count':46087}");
    }

    @Test
    void oneWithATimeOfDayIsRefusedWithTheFlag() {
        assertThat(Read.text(ORDER, "placed,shipped\n46085.5,\n,46086.25\n").faults())
                .containsExactly(
                        "in:2: column 1, 'placed': '46085.5' does not fit type long. Declare the property as double."
                                + " If that is 2026-03-04 as a spreadsheet counts days, add --serial-dates placed.",
                        "in:3: column 2, 'shipped': '46086.25' is neither a date nor whole milliseconds since 1970."
                                + " If that is 2026-03-05 as a spreadsheet counts days, add --serial-dates shipped.");
    }

    @Test
    void aWholeOneIsPointedOutInTheTimeFieldAndInADateClass() {
        Read read =
                Read.text(ORDER, "placed,shipped,count\n46085,46086,46087\n1,2,3\n", ReadOption.TIME_FIELD, "placed");

        assertThat(read.notes())
                .hasSize(2)
                .first()
                .isEqualTo("in: 'placed' is read as plain numbers, such as 46085."
                        + " If that is 2026-03-04 as a spreadsheet counts days, add --serial-dates placed.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Date", "timestamp", "createdAt", "shipped_on", "Order date"})
    void soIsOneInAColumnThatIsNamedLikeATime(String name) {
        assertThat(Read.text(null, name + ",salary,format\n46085.5,46085,46085\n")
                        .notes())
                .singleElement()
                .asString()
                .contains("--serial-dates " + name.replace(' ', '_'));
    }

    @Test
    void aDateWithoutDashesIsPointedOut() {
        assertThat(Read.text(type("T", "t long"), "t\n202603041015\n", ReadOption.TIME_FIELD, "t")
                        .notes())
                .singleElement()
                .asString()
                .endsWith("If that is a date, add --date-format yyyyMMddHHmm.");
    }

    @Test
    void aNumberThatASpreadsheetHasShortenedIsPointedOut() {
        assertThat(Read.text(type("T", "id long"), "id\n1.77262E+12\n1.77263E+12\n")
                        .notes())
                .singleElement()
                .asString()
                .contains("cut to six digits");
    }

    @Test
    void millisecondsMayEndInPointZero() {
        assertThat(Texts.parse("1772619300000.0", new JavaType("java.time.Instant"), ReadOptions.forCommandLine()))
                .isEqualTo(Instant.parse("2026-03-04T10:15:00Z"));
    }
}

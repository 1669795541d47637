package dev.weir.formats.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritersTest {
    record Line(String item, int[] sizes) {}

    @Test
    void jsonIsValidWhateverTheValue() {
        List<Object> values = Arrays.asList(
                null,
                "a\"\n\u001B",
                0.1f,
                12345678.5,
                1e7,
                1e300,
                Double.NaN,
                new BigDecimal("1E+3"),
                'c',
                Instant.EPOCH,
                DayOfWeek.MONDAY,
                new Line("tea", new int[] {1}),
                Map.of(1, true));

        assertThat(JsonText.of(values))
                .isEqualTo("[null,\"a\\\"\\n\\u001B\",0.1,12345678.5,10000000.0,1.0E300,\"NaN\",1000,\"c\","
                        + "\"1970-01-01T00:00:00Z\",\"MONDAY\",{\"item\":\"tea\",\"sizes\":[1]},{\"1\":true}]");
    }

    @Test
    void csvTellsNullFromEmptyTextAndQuotesWhatNeedsIt() {
        assertThat(CsvText.line(Arrays.asList(null, "", "a,b", "say \"hi\"", " x", -1.5, "-5", List.of(1, 2))))
                .isEqualTo(",\"\",\"a,b\",\"say \"\"hi\"\"\",\" x\",-1.5,-5,\"[1,2]\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1"})
    void textCannotBecomeAFormula(String text) {
        assertThat(CsvText.line(List.of(text)).replace("\"", "")).isEqualTo("'" + text);
    }
}

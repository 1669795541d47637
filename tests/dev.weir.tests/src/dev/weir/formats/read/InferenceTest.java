package dev.weir.formats.read;

import static dev.weir.project.TestFiles.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.formats.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferenceTest {
    private static String properties(String text) throws IOException {
        return DataFile.of("in", text.getBytes(UTF_8), ReadOptions.forCommandLine())
                .inferType("T")
                .properties()
                .toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1            | 2                     | long
            1            | 2.5                   | double
            1            | n/a                   | long
            1            | NaN                   | double
            1.234        | 5                     | double
            TRUE         | false                 | boolean
            2026-03-25   | 25 Mar 2026           | long
            01234        | 99999                 | string
            +49301234567 | +49307654321          | string
            1            | 123456789012345678901 | string
            10.100.200.1 | 192.168.100.200       | string
            1.2.10       | 1.3.11                | string
            NA           | DE                    | string
            """)
    void aColumnHasTheNarrowestTypeOfItsValues(String first, String second, String type) throws IOException {
        assertThat(properties("id,x\n1," + first + "\n2," + second)).isEqualTo("[id long, x " + type + "]");
    }

    @Test
    void namesBecomeIdentifiers() throws IOException {
        assertThat(properties(",Max temp (°C),2nd try\n0,1,2\n")).isEqualTo("[Max_temp_C long, _2nd_try long]");
    }

    @Test
    @Timeout(60)
    void hugeNamesAndValuesAreNoTrouble() throws IOException {
        assertThat(properties("id,a" + "-".repeat(1_000_000) + "b\n1," + "1 ".repeat(500_000)))
                .isEqualTo("[id long, a_b string]");
    }

    @Test
    void jsonKeepsItsOwnTypes() throws IOException {
        assertThat(properties("{\"a\":\"12\",\"b\":[1,2.5],\"c\":{\"d\":true},\"e\":1}\n{\"e\":{},\"f\":null}"))
                .isEqualTo("[a string, b double[], c T_c, e object, f string]");
    }

    @Test
    void allOfAFileIsLookedAt(@TempDir Path folder) throws IOException {
        Path file = write(folder, "a.csv", "n\n" + "1\n".repeat(12_000) + "1.5\n");

        assertThat(DataFile.of(file, ReadOptions.forCommandLine())
                        .inferType("T")
                        .properties())
                .hasToString("[n double]");
    }

    @Test
    void manyNumbersThatAllEndInPointZeroAreWhole(@TempDir Path folder) throws IOException {
        String many = "id,price\n" + "12.0,3.0\n".repeat(20) + "13.0,3.5\n";

        assertThat(DataFile.of(write(folder, "a.csv", many), ReadOptions.forCommandLine())
                        .inferType("T")
                        .properties())
                .hasToString("[id long, price double]");
        assertThat(properties(many)).as("a stream may yet bring a fraction").isEqualTo("[id double, price double]");
    }

    @Test
    void quotedFractionsInJsonStayTextAndArePointedOut() {
        assertThat(Read.text(null, "{\"id\":\"12\",\"price\":\"1.50\"}").notes())
                .singleElement()
                .asString()
                .startsWith("in:1: 'price' is read as text because its numbers are in quotes.");
    }

    @Test
    void aStrayValueThatMakesAColumnTextIsPointedOut() {
        assertThat(Read.text(null, "id,x\n1,5\n2,ca. 6\n3,7\n").notes())
                .containsExactly("in:3: 'x' is read as text because of 'ca. 6'.");
    }
}

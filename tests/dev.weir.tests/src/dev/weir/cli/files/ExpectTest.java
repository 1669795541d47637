package dev.weir.cli.files;

import static dev.weir.cli.Cli.weir;
import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.cli.Cli;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code weir run --expect}. */
class ExpectTest {
    private static final String RULES = """
            create schema Reading(at long, sensor string, value double);
            @name('mean') select irstream sensor, avg(value) as mean from Reading#length(2);
            """;

    @TempDir
    Path folder;

    private Cli run(String rules, Object... options) {
        Path input = write(folder, "in.csv", "at,sensor,value\n1000,a,1\n2000,=b,2\n3000,a,4\n");
        Stream<Object> command = Stream.of("run", write(folder, "rules.epl", rules), "--input", "Reading=" + input);
        return weir(Stream.concat(command, Stream.of(options)).toArray());
    }

    private Cli expecting(String rows, Object... options) {
        Path file = write(folder, "rows.csv", rows.replace(" / ", "\n"));
        return run(
                RULES,
                Stream.concat(Stream.of("--expect", file), Stream.of(options)).toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"jsonl", "csv"})
    void aRunMatchesItsOwnOutput(String format) {
        String rules = RULES
                + "@name('all') select window(*) as events, window(value) as values, max(at) as time from Reading#length(2)";
        Path rows = write(
                folder,
                "rows." + format,
                run(rules, "--time-field", "at", "--format", format).out());

        Cli run = run(rules, "--time-field", "at", "--expect", rows, "--ordered");

        assertThat(run.lines()).as(run.err()).containsExactly("7 matched, 0 missing, 0 unexpected, 0 out of order");
        assertThat(run.status()).isZero();
    }

    @Test
    void differencesAreShownWithTheirLines() {
        Cli run = expecting("sensor,mean / a,1 / =b,1.5 / a,3.1");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines())
                .containsExactly(
                        folder.resolve("rows.csv") + ":4: missing: {\"sensor\":\"a\",\"mean\":3.1}",
                        "unexpected: {\"sensor\":\"a\",\"mean\":3.0}",
                        "2 matched, 1 missing, 1 unexpected");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MEAN;Sensor / 3;a / 1;a / 1.5;=b       |                   | 3 matched, 0 missing, 0 unexpected
            mean / 3 / 1 / 1.5                     | --ordered         | 3 matched, 0 missing, 0 unexpected, 1 out of order
            mean / 1 / 1.5 / 3.01                  | --tolerance=0.01  | 3 matched, 0 missing, 0 unexpected
            sensor / a / =b / a / a                |                   | 3 matched, 1 missing, 0 unexpected
            stream,sensor / insert,a / remove,a    |                   | 2 matched, 0 missing, 2 unexpected
            time,mean / 1000,1 / 2000,1.5 / 3001,3 | --time-field=at   | 2 matched, 1 missing, 1 unexpected
            ''                                     |                   | 0 matched, 0 missing, 4 unexpected
            """)
    void onlyWhatTheFileHasIsCompared(String rows, String option, String counts) {
        Cli run = option == null ? expecting(rows) : expecting(rows, option);

        assertThat(run.lines()).as(run.err()).last().isEqualTo(counts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            x,y / 1,2                     | none of its columns (x, y) is one that the rules put out (sensor, mean)
            statement,mean / median,1     | which this run does not print
            stream,mean / sideways,1      | Write insert or remove
            mean / 1 / high               | rows.csv:3
            """)
    void aFileThatCannotBeComparedIsRefused(String rows, String message) {
        Cli run = expecting(rows);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(message);
    }

    @Test
    void itsOptionsNeedIt() {
        assertThat(run(RULES, "--ordered").status()).isEqualTo(2);
        assertThat(expecting("mean / 1", "--tolerance=1").status()).isEqualTo(2);
    }
}

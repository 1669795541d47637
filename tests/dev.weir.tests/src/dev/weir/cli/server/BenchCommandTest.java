package dev.weir.cli.server;

import static dev.weir.cli.Cli.weir;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    private static final String RULES = """
            create schema Trade(venue string, ticker string, price double, time long);
            @Name('dear') select ticker, price from Trade(ticker = '$', price > 1000);
            """;

    @TempDir
    Path folder;

    private Cli bench(Object... args) {
        return weir(
                Stream.concat(Stream.of("bench", "--check", "--report", folder.resolve("report.html")), Stream.of(args))
                        .toArray());
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @Test
    void aProjectIsMeasuredCutOffFromItsInputsAndOutputsAndLeftAsItWas() throws IOException {
        Path archive = folder.resolve("archive.jsonl");
        write("desk/rules.epl", RULES + "create schema Score(ticker string);");
        String network = """
                adapter feed: file(path = "no-such-file.csv") emits Trade
                processor rules: "rules.epl"(timeField = time, maxDelay = 5 ms, idleAfter = 1 hour)
                adapter scorer: http(url = "${NOT_SET}") emits Score
                adapter archive: file(path = "%s")
                feed[Trade] -> rules -> scorer -> archive
                rules -> archive
                budget feed -> scorer: p50 < 1 min
                """.formatted(archive);
        Path file = write("desk/desk.epn", network);
        Path trades = write("trades.csv", "ticker,price,time\nS0001,2000,1\nS0002,5,2\n");

        Cli run = bench(file.getParent(), "--keys", 3, "--input", "Trade=" + trades, "--connections", 2);

        assertThat(run.out()).as(run.err()).contains("offered ", "the most it takes");
        // On a busy machine no rate may be kept up with.
        assertThat(run.out() + run.err())
                .containsPattern("(highest rate with|tried held) feed -> scorer_out: p50 < 60.0 s");
        assertThat(folder.resolve("report.html")).content().contains("<h2>desk</h2>", "<svg");
        assertThat(archive).doesNotExist();
        assertThat(file).hasContent(network);
        assertThat(folder.resolve("desk/lib")).doesNotExist();
    }

    @Test
    void madeUpEventsReachTheStampedRulesOfABareFileAndAnImpossibleBudgetIsAFault() throws IOException {
        Path rules = write("dear.epl", RULES);
        Cli run = bench(
                rules,
                "--keys",
                5,
                "--key",
                "ticker",
                "--values",
                "price: 2000..3000",
                "--budget",
                "p50<1ns",
                "--json");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines().getFirst()).contains("\"workload\":\"dear\"", "\"fromRead\":", "over p50 < 1 ns");
        assertThat(run.err()).contains("No rate that was tried held p50 < 1 ns.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --input=Order=FILE  | the application takes no Order. It takes Trade.
            --values=size: 1..2 | --values: there is no property 'size'
            --key=price         | no input type has a string property named 'price'
            --input=Trade=FILE  | dear.epl:
            --budget=fast       | --budget 'fast' is not like 'p99 < 200 us'
            --delay=1 sec       | --delay takes a time of up to 1 ms
            --connections=0     | --connections between 1 and 1000
            --full              | two lengths
            sginal              | neither a project nor a benchmark. The benchmarks are signal,
            """)
    void mistakesAreNamed(String argument, String message) throws IOException {
        Path rules = write("dear.epl", RULES);
        Cli run = bench(rules, "--keys=2", argument.replace("FILE", rules.toString()));
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(message);
    }
}

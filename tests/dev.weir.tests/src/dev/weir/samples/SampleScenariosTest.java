package dev.weir.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Checkout;
import dev.weir.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every folder in {@code samples} has scenarios, and they pass. */
class SampleScenariosTest {
    static List<Path> samples() throws IOException {
        try (Stream<Path> entries = Files.list(Checkout.file("samples"))) {
            return entries.filter(Files::isDirectory).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void theyPassWithARestartAfterEachStep(Path sample) {
        Cli run = Cli.weir("test", "--with-restarts", sample);

        assertThat(run.status()).as(run.out() + run.err()).isZero();
    }
}

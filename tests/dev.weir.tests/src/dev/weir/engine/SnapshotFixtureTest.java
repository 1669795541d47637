package dev.weir.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Checkout;
import dev.weir.plan.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A snapshot of each format carries on exactly as an engine that was never stopped does. */
class SnapshotFixtureTest {
    private static final Path FOLDER = Checkout.resource("engine");
    private static final int SAVED_AFTER = 26;

    /** Saves the fixture for a new format, under the name given. */
    public static void main(String[] args) throws IOException {
        Running rules = start();
        play(rules, 0, SAVED_AFTER);
        Files.write(FOLDER.resolve(args[0]), rules.engine.save());
    }

    @ParameterizedTest
    @ValueSource(strings = "format-1.snapshot")
    void itOpensWhole(String fixture) throws IOException {
        Running unbroken = start();
        play(unbroken, 0, SAVED_AFTER);
        Running restored = start();
        RestoreReport report = restored.engine.restore(Files.readAllBytes(FOLDER.resolve(fixture)));
        assertThat(report.kept()).hasSameSizeAs(restored.engine.plan().statements());

        List<String> expected = record(unbroken);
        List<String> actual = record(restored);
        play(unbroken, SAVED_AFTER, 60);
        play(restored, SAVED_AFTER, 60);
        assertThat(actual).isEqualTo(expected);
        assertThat(actual.stream().map(line -> line.split(" ")[0]).collect(Collectors.toSet()))
                .hasSize(19);
        assertThat(restored.failures).isEmpty();
    }

    private static Running start() throws IOException {
        return new Running(Files.readString(FOLDER.resolve("snapshot.epl")));
    }

    private static void play(Running rules, int from, int to) {
        for (int step = from; step < to; step++) {
            rules.advanceTo(900L * step);
            rules.send(step % 4 == 3 ? "B" : "A", step, "k" + step % 3, step * 7 % 10 + 0.1, 900L * step);
        }
    }

    private static List<String> record(Running rules) {
        List<String> lines = new ArrayList<>();
        rules.engine.plan().statements().stream()
                .filter(Statement::named)
                .forEach(statement ->
                        rules.engine.addListener(statement.name(), new Transcript(statement.name(), lines)));
        return lines;
    }
}

package dev.weir.ide.assist;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ide.EditedProject;
import dev.weir.ide.Hover;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoverTest {
    private static @Nullable EditedProject project;

    @BeforeAll
    static void createProject(@TempDir Path folder) {
        project = new EditedProject(folder);
    }

    private static Optional<Hover> hover(String file, String place) {
        EditedProject edited = requireNonNull(project).point(file, place);
        return edited.service().hover(edited.file(), edited.cursor());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            rules.epl | avg(t.pr‸ice)      | price double A property of Tick.
            rules.epl | from T‸ick#        | event type Tick( symbol string, price double, lastSeen long )
            rules.epl | avg(‸t.price)      | stream alias t Tick( symbol string, price double, lastSeen long )
            rules.epl | sel‸ect t.symbol   | big( symbol string, average double ) The columns that this statement puts out. On Flink it is partitioned by symbol.
            rules.epl | 'b‸ig'             | big( symbol string, average double ) The columns that this statement puts out. On Flink it is partitioned by symbol.
            rules.epl | price ‸< 1         | boolean
            rules.epl | Fees.‸of           | double of(double total) A member of shop.Fees.
            app.epn   | capa‸city          | capacity: a whole number Makes the channel a queue of this many events, with its own threads.
            app.epn   | -> ti‸cks          | channel ticks Receives Tick and Trade. Sends Tick and Trade.
            app.epn   | [b‸ig              | big( symbol string, average double )
            app.epn   | shop.Al‸erts       | shop.Alerts(every) void onEvent(Row row)
            """)
    void describes(String file, String place, String expected) {
        Hover hover = hover(file, place).orElseThrow();

        assertThat(hover.signature() + " " + hover.description()).isEqualToNormalizingWhitespace(expected);
    }

    @ParameterizedTest
    @CsvSource({"#ti‸me, time(", "a‸vg, avg("})
    void givesASentenceAndAnExampleForWhatIsBuiltIn(String place, String call) {
        Hover hover = hover("rules.epl", place).orElseThrow();

        assertThat(hover.signature()).startsWith(call);
        assertThat(hover.description()).endsWith(".");
        assertThat(hover.example()).contains(call);
    }

    @Test
    void saysNothingOverWhiteSpace() {
        assertThat(hover("rules.epl", "select‸ t.symbol")).isEmpty();
    }

    @Test
    void keepsUsersTextOutOfTheMarkup() {
        assertThat(Hover.markdown("```", "A <b> of *x*.", "")).isEqualTo("    ```\n\nA \\<b> of \\*x\\*.");
    }
}

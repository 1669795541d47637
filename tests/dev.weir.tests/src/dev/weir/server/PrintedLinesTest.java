package dev.weir.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrintedLinesTest {
    @Test
    void whatIsPrintedInPiecesReachesTheStreamAndTheLogAsLines() {
        ByteArrayOutputStream original = new ByteArrayOutputStream();
        List<String> lines = new ArrayList<>();
        PrintStream out = PrintedLines.copying(new PrintStream(original, true, UTF_8), lines::add);
        out.print("grün ");
        out.print("1\n2\n");
        assertThat(lines).containsExactly("grün 1", "2");
        assertThat(original.toString(UTF_8)).isEqualTo("grün 1\n2\n");
    }

    @Test
    void aLongLineIsCutBetweenCharacters() {
        ByteArrayOutputStream original = new ByteArrayOutputStream();
        List<String> lines = new ArrayList<>();
        String text = "€".repeat(5_000);

        PrintedLines.copying(new PrintStream(original, true, UTF_8), lines::add).print(text + "\n");

        assertThat(lines).hasSize(2);
        assertThat(String.join("", lines)).isEqualTo(text);
        assertThat(original.toString(UTF_8)).isEqualTo(text + "\n");
    }
}

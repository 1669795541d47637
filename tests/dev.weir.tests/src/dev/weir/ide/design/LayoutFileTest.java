package dev.weir.ide.design;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.ide.design.scene.Point;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutFileTest {
    private static final Placement IN_FIXTURE = new Placement(
            Map.of("feed", new Point(0, 0), "my \"rules\"", new Point(280, 0), "alerts", new Point(840, -20)),
            Set.of("my \"rules\""));

    @Test
    void readsAndWritesVersionOne() throws Exception {
        assertThat(LayoutFile.parse(fixture())).isEqualTo(IN_FIXTURE);
        assertThat(LayoutFile.format(IN_FIXTURE)).isEqualTo(fixture());
    }

    @Test
    void readsAFileThatWindowsSaved() throws Exception {
        assertThat(LayoutFile.parse("\uFEFF" + fixture().replace("\n", "\r\n"))).isEqualTo(IN_FIXTURE);
    }

    @Test
    void ignoresKeysThatItDoesNotKnow() throws Exception {
        assertThat(LayoutFile.parse(fixture().replace("\"x\"", "\"colour\": \"red\", \"x\"")))
                .isEqualTo(IN_FIXTURE);
    }

    @Test
    void anEmptyPlacementSurvives() throws Exception {
        assertThat(LayoutFile.parse(LayoutFile.format(Placement.NONE))).isEqualTo(Placement.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ''                                                 | is not a JSON object
                    {"version": 1, <<<<<<< HEAD                        | is not valid JSON
                    {"nodes": {}}                                      | has no version
                    {"version": 2, "nodes": []}                        | has version 2, and this Weir reads version 1
                    {"version": 1}                                     | has no nodes
                    {"version": 1, "nodes": {"a": {"x": 1}}}           | has no usable position for 'a'
                    {"version": 1, "nodes": {"a": {"x": 1e99, "y": 0}}}| has no usable position for 'a'
                    """)
    void saysWhyAFileGivesNoPositions(String json, String reason) {
        assertThatThrownBy(() -> LayoutFile.parse(json))
                .isInstanceOf(LayoutFile.Unreadable.class)
                .hasMessage(reason);
    }

    private static String fixture() throws IOException {
        try (InputStream in = LayoutFileTest.class.getResourceAsStream("/design/version-1.epn.layout")) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
    }
}

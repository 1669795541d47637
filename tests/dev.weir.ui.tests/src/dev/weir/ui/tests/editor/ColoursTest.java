package dev.weir.ui.tests.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import java.util.List;
import java.util.Optional;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.graphics.RGB;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class ColoursTest {
    private static final List<String> PLACES =
            List.of("Watches", "select", "overheat", "250", "@Name", "avg(", "length(", "from |Reading#", "avg(|heat)");

    /** What the Web Content Accessibility Guidelines ask of text. */
    private static final double READABLE_CONTRAST = 4.5;

    @Test
    void eachKindOfWordHasAColourThatIsReadableInBothThemes() throws Exception {
        EditorPage editor = EditorPage.open(Projects.ovens(), "ovens.epl");
        waitUntilReadable(editor);

        IThemeEngine themes = Ui.get(() -> Ui.window().getService(IThemeEngine.class));
        String light = themes.getActiveTheme().getId();
        try {
            Ui.run(() -> themes.setTheme("org.eclipse.e4.ui.css.theme.e4_dark", false));
            Wait.until("a dark editor", () -> luminance(editor.background()) < 0.1);
            waitUntilReadable(editor);
        } finally {
            Ui.run(() -> themes.setTheme(light, false));
        }
        Wait.until("a light editor", () -> luminance(editor.background()) > 0.9);
        waitUntilReadable(editor);
    }

    @Test
    void coloursFollowTyping() throws Exception {
        EditorPage editor = EditorPage.open(Projects.ovens(), "ovens.epl");
        RGB comment = Wait.forValue("a coloured comment", () -> editor.colourAt("Watches"));

        editor.caretAt("|having");
        Keyboard.type("//");
        Wait.until(
                "the line to turn into a comment", () -> editor.colourAt("250").equals(Optional.of(comment)));

        Keyboard.press("Back_Space");
        Keyboard.press("Back_Space");
        Wait.until("its colours to return", () -> !editor.colourAt("250").equals(Optional.of(comment)));
    }

    private static void waitUntilReadable(EditorPage editor) {
        Wait.untilAsserted("a readable colour for each kind of word", () -> {
            List<RGB> colours = PLACES.stream()
                    .flatMap(place -> editor.colourAt(place).stream())
                    .toList();
            assertThat(colours)
                    .hasSameSizeAs(PLACES)
                    .doesNotHaveDuplicates()
                    .allMatch(colour -> contrast(colour, editor.background()) >= READABLE_CONTRAST);
        });
    }

    private static double contrast(RGB one, RGB other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(RGB colour) {
        return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
    }

    private static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}

package dev.weir.ui.tests.designer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ide.design.Selection;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Point;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.DesignerPage;
import java.util.List;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@WorkbenchTest
class EditingTest {
    private static final String NETWORK = """
            // Three junctions.

            channel a // first
            channel b
            channel c

            a -> b
            """;

    private DesignerPage designer;

    @BeforeEach
    void open() throws Exception {
        designer = DesignerPage.open(TestProject.empty("editing").with("n.epn", NETWORK), "n.epn");
    }

    @Test
    void connectsReconnectsAndInsertsWithOneStepToUndoForEach() {
        designer.connect("b", "c");
        String connected = NETWORK + "b -> c\n";
        designer.waitForText(connected);

        designer.select("a", "b");
        Mouse.drag(designer.at(Box.around(designer.arrow("a", "b").endHandle(), 0)), designer.at("c"));
        String reconnected = connected.replace("a -> b", "a -> c");
        designer.waitForText(reconnected);

        designer.drop("Channels", "Queue", designer.at("a", "c"));
        String inserted = reconnected
                .replace("channel c\n", "channel c\nchannel queue(capacity = 1024)\n")
                .replace("a -> c", "a -> queue -> c");
        designer.waitForText(inserted);

        for (String earlier : List.of(reconnected, connected, NETWORK)) {
            designer.undo();
            designer.waitForText(earlier);
        }
        assertThat(Ui.get(designer.editor()::isDirty)).isFalse();
        for (String later : List.of(connected, reconnected, inserted)) {
            designer.redo();
            designer.waitForText(later);
        }
    }

    @Test
    void dropsALooseChannelIntoAConnectionAndMovesASourceByKeyboard() {
        Mouse.drag(designer.at("c"), designer.at("a", "b"));
        designer.waitForText(NETWORK.replace("a -> b", "a -> c -> b"));

        Keyboard.press("n");
        Keyboard.press("Shift+C");
        Keyboard.press("Left");
        Keyboard.press("Left");
        Keyboard.press("Enter");

        designer.waitForText(NETWORK.replace("a -> b", "a -> c\na -> b"));
    }

    @Test
    void renamesInPlaceAndKeepsARefusedNameForCorrection() {
        Point corner = designer.figure("a").box().corner();
        designer.select("a");
        Keyboard.press("F2");
        Screen.find("the name field", Text.class, field -> field.getText().equals("a") && field.isFocusControl());
        Keyboard.type("b");
        Keyboard.press("Enter");
        Screen.waitForText("There is already a node named 'b'.");

        Keyboard.type("ig");
        Keyboard.press("Enter");

        designer.waitForText(NETWORK.replace("channel a", "channel big").replace("a -> b", "big -> b"));
        assertThat(designer.figure("big").box().corner()).isEqualTo(corner);
    }

    @Test
    void copiesPastesAndDeletesSeveralNodes() {
        designer.select("a");
        Keyboard.holding("Ctrl", () -> Mouse.click(designer.at("b")));
        designer.waitForSelection(Selection.of(List.of("a", "b")));
        Keyboard.press("Ctrl+C");
        Keyboard.press("Ctrl+V");
        designer.waitForText(
                NETWORK.replace("channel c\n", "channel c\nchannel a2 // first\nchannel b2\n") + "a2 -> b2\n");
        designer.waitForSelection(Selection.of(List.of("a2", "b2")));

        Keyboard.press("Delete");
        designer.waitForText(NETWORK);

        Mouse.drag(designer.spot(0.01, 0.01), designer.spot(0.99, 0.99));
        designer.waitForSelection(Selection.of(List.of("a", "b", "c")));
    }

    @Test
    void editsSettingsInThePropertiesPanel() {
        designer.select("b");
        Widgets.fill("capacity", "many");
        Keyboard.press("Enter");
        Screen.waitForText("'capacity' must be a whole number.");
        assertThat(Ui.get(Widgets.labelled("threads  (whole number)", Text.class)::getMessage))
                .isEqualTo("1");

        Widgets.fill("capacity", "64");
        Keyboard.press("Enter");
        Widgets.choose("whenFull", "dropOldest");

        designer.waitForText(NETWORK.replace("channel b", "channel b(capacity = 64, whenFull = dropOldest)"));
        assertThat(designer.node("b").detail()).isEqualTo("queue of 64");
    }

    @Test
    void offersTheAdaptersOfEachBundleWithTheirSettings() {
        designer.drop("Outputs", "MQTT", designer.spot(0.2, 0.85));
        designer.drop("Outputs", "Live records", designer.spot(0.5, 0.85));
        designer.drop("Outputs", "Kafka", designer.spot(0.8, 0.85));

        designer.select("kafkaOut");
        Widgets.fill("topic", "orders");
        Keyboard.press("Enter");

        Wait.until("the topic to be set", () -> designer.text().contains("orders"));
        assertThat(designer.text()).contains("mqttOut: mqtt", "liveOut: live", "kafkaOut: kafka(topic = ");
    }

    @Test
    void sharesOneUndoStackWithTheSourcePage() {
        Point corner = designer.figure("c").box().corner();
        Mouse.drag(designer.at("c"), designer.spot(0.8, 0.85));
        Wait.until("c to move", () -> !designer.figure("c").box().corner().equals(corner));
        designer.turnTo("Source");
        Keyboard.press("Ctrl+End");
        Keyboard.type("b -> c");
        designer.turnTo("Design");
        designer.arrow("b", "c");

        designer.undo();
        designer.waitForText(NETWORK);
        assertThat(designer.figure("c").box().corner()).isNotEqualTo(corner);
        designer.turnTo("Source");
        designer.undo();

        Wait.until("c to move back", () -> designer.figure("c").box().corner().equals(corner));
    }

    @Test
    void showsTheLastGoodGraphAndRewritesNothingWhileTheSourceIsBroken() {
        String broken = NETWORK + "channel (";
        Ui.run(() -> designer.document().set(broken));
        Screen.waitForText("Line 8: ");
        assertThat(designer.nodes()).containsExactly("a", "b", "c");

        designer.select("a");
        Keyboard.press("Delete");
        Wait.until("the refusal", () -> designer.read(design -> design.refusal().contains("syntax error")));
        assertThat(designer.text()).isEqualTo(broken);

        Mouse.click(Mouse.centreOf(Screen.find(
                "the way to the error", Link.class, link -> link.getText().contains("Show in Source"))));
        designer.waitForTab("Source");
    }

    @Test
    void doesEverythingFromTheKeyboard() {
        Wait.until("the focus", () -> Ui.get(designer.canvas()::isFocusControl));
        Keyboard.press("Right");
        Keyboard.press("Right");
        designer.waitForSelection(Selection.of("b"));

        Keyboard.press("a");
        Keyboard.press("Enter");
        String added = NETWORK.replace("channel c\n", "channel c\nchannel events\n");
        designer.waitForText(added);

        Keyboard.press("Left");
        Keyboard.press("c");
        Keyboard.press("Right");
        Keyboard.press("Enter");
        designer.waitForText(added + "b -> events\n");

        Point corner = designer.figure("events").box().corner();
        Keyboard.press("Ctrl+Down");
        Wait.until("a move", () -> designer.figure("events").box().corner().equals(corner.plus(0, Point.GRID)));

        Keyboard.press("p");
        Keyboard.type("8");
        Keyboard.press("Enter");
        String queued = added.replace("channel events", "channel events(capacity = 8)");
        designer.waitForText(queued + "b -> events\n");

        Keyboard.press("Escape");
        Keyboard.press("n");
        Keyboard.press("Delete");
        designer.waitForText(queued);
    }
}

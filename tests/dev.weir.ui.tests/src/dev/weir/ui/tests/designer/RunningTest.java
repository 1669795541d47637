package dev.weir.ui.tests.designer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ide.design.LinkId;
import dev.weir.ui.designer.paint.Readings;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.TestServer;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.DesignerPage;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;

/** The designer beside a real server. */
@WorkbenchTest
class RunningTest {
    @Test
    void buildsAnApplicationFromAnEmptyFileWithTheMouseAloneAndWatchesItsOutput() throws Exception {
        TestProject project = TestProject.empty("scratch").with("scratch.epn", "");
        DesignerPage designer = DesignerPage.open(project, "scratch.epn");

        designer.drop("Inputs", "Generator", designer.spot(0.13, 0.3));
        designer.drop("Processors", "New processor", designer.spot(0.5, 0.3));
        designer.connect("generator", "rules");
        designer.createFile("rules", "rules.epl");
        designer.drop("POJOs", "New POJO", designer.spot(0.85, 0.3));
        designer.connect("rules", "handler");
        designer.createFile("handler", "Handler.java");
        Widgets.clickTool("Deploy");

        Screen.waitForText("scratch is running");
        Mouse.click(designer.at("rules", "handler"));
        Screen.find(
                "an event on its way to the POJO",
                Table.class,
                table -> Screen.textOf(table).contains("everyEvent"));
        Wait.until("the POJO to be reached", () -> gauge(designer, "handler").startsWith("total p99"));
        assertThat(project.read("scratch.epn")).isEqualTo("""
                        adapter generator: generator emits Event
                        processor rules: "rules.epl"
                        pojo handler: scratch.Handler

                        generator -> rules
                        rules -> handler
                        """);
        assertThat(project.read("src/scratch/Handler.java")).contains("public void onEvent(Event event)");
    }

    @Test
    void showsRatesQueuesErrorsAndBudgetsAndOnlyTheSelectedConnectionsEvents() throws Exception {
        TestProject project = Trading.create();
        String alerts = project.read("src/trading/Alerts.java");
        DesignerPage designer = DesignerPage.open(project, "trading.epn");
        Widgets.clickTool("Deploy");

        Wait.until(
                "a rate",
                () -> readings(designer).eventsPerSecond().getOrDefault(new LinkId("feed", "trades"), 0.0) > 0);
        Wait.untilAsserted("the gauges", () -> {
            assertThat(gauge(designer, "trades")).contains("% full");
            assertThat(gauge(designer, "rules")).startsWith("p99 ");
            assertThat(gauge(designer, "alerts")).endsWith(" 1.00 s");
        });
        TestServer.local().find().orElseThrow().resetLatency("trading");
        designer.select("rules", "archive");
        Table events = Screen.find(
                "the blocks",
                Table.class,
                table -> table.getItemCount() >= 30 && Screen.textOf(table).contains("Block"));
        assertThat(Ui.get(() -> Screen.textOf(events))).doesNotContain("BigMove");
        Mouse.moveTo(designer.spot(0.05, 0.05));
        Screenshots.save("designer-live", designer.control());

        project.with(
                "src/trading/Alerts.java", alerts.replace("move) {}", "move) { throw new IllegalStateException(); }"));
        Widgets.clickTool("Deploy");
        Wait.until("the errors", () -> gauge(designer, "alerts").contains("error"));

        Widgets.clickTool("Live Figures");
        Wait.until("a plain diagram", () -> readings(designer).equals(Readings.NONE));
    }

    private static Readings readings(DesignerPage designer) {
        return Ui.get(designer.canvas()::readings);
    }

    private static String gauge(DesignerPage designer, String node) {
        Readings.Gauge gauge = readings(designer).nodes().get(node);
        return gauge == null ? "" : gauge.text();
    }
}

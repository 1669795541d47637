package dev.weir.ui.tests.pages;

import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.TestServer;
import java.io.IOException;
import org.eclipse.core.runtime.CoreException;

/** The small project that most tests work on: a Java event class, two rules, a named window and a POJO. */
public final class Projects {
    public static final String RULES = """
            // Watches the ovens of a bakery.
            create schema Reading as ovens.Reading;

            @Name('overheat')
            select oven, avg(heat) as average
            from Reading#length(3)
            group by oven
            having avg(heat) > 250;

            create window Latest#unique(oven) as (oven string, heat double);
            insert into Latest select oven, heat from Reading;
            """;

    public static final String EVENT_CLASS = """
            package ovens;

            public record Reading(String oven, double heat) {}
            """;

    public static final String POJO = """
            package ovens;

            import dev.weir.api.Row;

            public class Alarm {
                public void onEvent(Row alert) {
                    String oven = alert.getString("oven");
                    if (oven.equals("broken")) {
                        throw new IllegalStateException("The bell is stuck");
                    }
                }
            }
            """;

    private static final String NETWORK = """
            network Ovens

            adapter feed: tcp(port = %d, format = json) emits Reading
            processor rules: "ovens.epl"
            pojo alarm: ovens.Alarm

            feed -> rules
            rules[overheat] -> alarm
            """;

    private Projects() {}

    /** A copy of the signals sample that listens on another port. */
    public static TestProject signals(int port) throws IOException, CoreException {
        TestProject sample = TestProject.sample("signals");
        return sample.with("signals.epn", sample.read("signals.epn").replace("9011", String.valueOf(port)));
    }

    public static TestProject ovens() throws IOException, CoreException {
        return TestProject.empty("ovens")
                .with("src/ovens/Reading.java", EVENT_CLASS)
                .with("src/ovens/Alarm.java", POJO)
                .with("ovens.epl", RULES)
                .with("ovens.epn", NETWORK.formatted(TestServer.freePort()));
    }
}

package dev.weir.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.weir.Await;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.ApplicationStatus.State;
import dev.weir.api.admin.NodeStatus;
import dev.weir.api.admin.StoredVersion;
import dev.weir.network.TestNetwork;
import dev.weir.project.Project;
import dev.weir.project.ProjectBundle;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

class LifecycleTest extends ServerTestBase {
    @Test
    void applicationsComeBackAfterARestartAsTheyWereLeft() throws Exception {
        deployRules("first", TOTALS);
        deployRules("second one", TOTALS);
        deployRules("gone", TOTALS);
        client.setEnabled("first", "fill", false);
        client.suspend("second one");
        client.undeploy("gone");
        restart();

        assertThat(client.applications())
                .extracting(ApplicationStatus::name, ApplicationStatus::state)
                .containsExactly(tuple("first", State.RUNNING), tuple("second one", State.SUSPENDED));
        assertThat(answerTo("first", 2)).containsEntry("total", 2);
        assertThat(client.query("first", "select * from Seen")).isEmpty();
        client.resume("second one");
        assertThat(answerTo("second one", 3)).containsEntry("total", 3);
    }

    @Test
    void anApplicationThatCannotComeBackSaysWhyAndCanBeTriedAgain() throws Exception {
        environment.put("PORT", "0");
        String network = "adapter feed: tcp(port = \"${PORT}\") emits Tick";
        client.deploy(project("needy", "rules.epl", TestNetwork.SCHEMA, "needy.epn", network));
        deployRules("totals", TOTALS);
        environment.clear();
        restart();

        assertThat(client.status("needy").state()).isEqualTo(State.FAILED);
        assertThat(client.status("needy").reason()).startsWith("feed: PORT is set neither");
        assertThat(client.status("totals").state()).isEqualTo(State.RUNNING);
        Files.writeString(home.resolve("settings.properties"), "PORT = 0");
        client.resume("needy");
        assertThat(client.status("needy").state()).isEqualTo(State.RUNNING);
    }

    @Test
    void rollbackReturnsToEarlierRulesWithTheCurrentState() throws Exception {
        deployRules("totals", TOTALS);
        send("totals", 1);
        assertThatThrownBy(() -> client.rollback("totals", OptionalInt.empty()))
                .hasMessage("'totals' has no version before 1.");
        Path project = project("totals", "rules.epl", TOTALS.replace("> 0", "> 1000"));
        assertThat(client.dryRun(project).kept()).contains("total", "window");
        assertThat(client.status("totals").version()).isEqualTo(1);
        assertThat(client.deploy(project).version()).isEqualTo(2);
        send("totals", 2);

        assertThat(client.rollback("totals", OptionalInt.empty()).version()).isEqualTo(1);
        assertThat(answerTo("totals", 4)).containsEntry("total", 7);
        restart();
        assertThat(client.versions("totals"))
                .extracting(StoredVersion::version, StoredVersion::current)
                .containsExactly(tuple(1, true), tuple(2, false));
    }

    @Test
    void onlyTheLastTenVersionsAreKept() throws IOException {
        for (int i = 0; i < 12; i++) {
            deployRules("totals", TOTALS);
        }
        assertThat(client.versions("totals"))
                .extracting(StoredVersion::version)
                .startsWith(3)
                .hasSize(10);
    }

    @Test
    void aHomeOfTheFirstFormatOpensAndALaterOneIsLeftAlone() throws Exception {
        server.close();
        Path stored = Files.createDirectories(home.resolve("applications/totals"));
        for (String file : List.of("application.properties", "1.jar")) {
            try (InputStream fixture = getClass().getResourceAsStream("/server/home-1/" + file)) {
                Files.copy(fixture, stored.resolve(file));
            }
        }
        startServer();
        assertThat(client.status("totals").state()).isEqualTo(State.SUSPENDED);
        client.resume("totals");
        assertThat(answerTo("totals", 5)).containsEntry("total", 5);
        assertThat(client.query("totals", "select * from Seen"))
                .as("fill is off")
                .isEmpty();

        Files.writeString(stored.resolve("application.properties"), "format=2");
        restart();
        assertThat(client.status("totals").reason()).endsWith("has format 2, and this Weir reads format 1.");
        assertThat(stored.resolve("1.jar")).exists();
    }

    @Test
    void twoHundredCyclesLeaveNoClassLoaderThreadPortOrFileBehind() throws Exception {
        byte[] bundle = ProjectBundle.pack(Project.at(project(
                "cycle",
                "rules.epl",
                "import shop.Counter;\n" + TestNetwork.SCHEMA + "select Counter.twice(n) as n from Tick#length(2);",
                "cycle.epn",
                TestNetwork.FEED + """
                channel queue(capacity = 4)
                processor rules: "rules.epl"
                pojo counter: shop.Counter
                feed -> queue -> rules -> counter
                """,
                "src/shop/Counter.java",
                """
                package shop;
                public class Counter {
                    public record Seen(long n) {}
                    public static long twice(long n) { return 2 * n; }
                    public void onSeen(Seen seen) {}
                }
                """)));
        long loadersBefore = bundleLoaders();
        int port = 0;
        for (int cycle = 0; cycle < 200; cycle++) {
            client.deploy("cycle", bundle, false);
            send("cycle", cycle);
            ApplicationStatus status = client.status("cycle");
            assertThat(status.node("counter").orElseThrow())
                    .returns(1L, NodeStatus::in)
                    .returns(0L, NodeStatus::errors);
            port = TestNetwork.portOf(status.node("feed").orElseThrow());
            if (cycle == 0) {
                assertThat(bundleLoaders())
                        .as("the count sees a loader that is in use")
                        .isPositive();
            }
            client.undeploy("cycle");
        }
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("weir-cycle"));
        new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
        assertThat(home.resolve("applications")).isEmptyDirectory();
        assertThat(home.resolve("work").toFile().list()).containsExactly("osgi");
        Await.value(LifecycleTest::bundleLoaders, loaders -> loaders <= loadersBefore);
    }

    /** Collects garbage, and counts the class loaders of bundles that are left. */
    private static long bundleLoaders() {
        try {
            Object histogram = ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()});
            Matcher line = Pattern.compile("(?m)(\\d+) +\\d+ +\\S+\\.EquinoxClassLoader$")
                    .matcher(histogram.toString());
            return line.find() ? Long.parseLong(line.group(1)) : 0;
        } catch (JMException e) {
            throw new AssertionError(e);
        }
    }
}

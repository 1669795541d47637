package dev.weir.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.weir.Await;
import dev.weir.api.admin.Fault;
import dev.weir.api.admin.Problem;
import dev.weir.client.ServerException;
import dev.weir.network.TestNetwork;
import dev.weir.project.ApiLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What being an OSGi bundle gives an application. */
class BundleTest extends ServerTestBase {
    private static final String THROUGH_A_POJO = TestNetwork.FEED + """
            properties "site.properties"
            processor rules: "rules.epl"
            pojo scaler: shop.Scaler(unit = "${UNIT}") emits Tick
            feed -> scaler -> rules
            """;
    private static final String SHOW = TestNetwork.SCHEMA + "select key, n from Tick;";
    private static final String SCALER = """
            package shop;
            import dev.weir.api.Row;
            import dev.weir.api.pojo.Emitter;
            public record Scaler(String unit, Emitter out%s) {
                public void onEvent(Row tick) {
                    out.emit(java.util.Map.of("key", unit, "n", tick.getLong("n") * %s));
                }
            }
            """;

    private Path scalerProject(String name, String parameter, String factor) throws IOException {
        return project(
                name,
                "shop.epn",
                THROUGH_A_POJO,
                "rules.epl",
                SHOW,
                "site.properties",
                "UNIT = grämme",
                "src/shop/Scaler.java",
                SCALER.formatted(parameter, factor));
    }

    /** Builds a jar with the JDK's own tools. */
    private Path jar(Path target, String manifest, String... files) throws IOException {
        Path source = project("source-" + target.hashCode(), files);
        Files.writeString(source.resolve("manifest"), manifest);
        Files.createDirectories(target.getParent());
        Stream<String> java = IntStream.range(0, files.length / 2)
                .mapToObj(i -> source.resolve(files[2 * i]).toString())
                .filter(file -> file.endsWith(".java"));
        run(
                "javac",
                Stream.concat(Stream.of("-proc:none", "-cp", ApiLocation.path().toString()), java)
                        .toArray(String[]::new));
        run("jar", "cfm", target.toString(), source.resolve("manifest").toString(), "-C", source.toString(), ".");
        return target;
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    @Test
    void eachApplicationHasItsOwnVersionOfALibraryAndItsOwnSettings() throws Exception {
        for (int factor : List.of(2, 3)) {
            Path project = scalerProject("times" + factor, "", "rates.Rate.get()");
            String rate = "package rates; public class Rate { public static int get() { return " + factor + "; } }";
            jar(project.resolve("lib/rates.jar"), "", "rates/Rate.java", rate);
            client.deploy(project);
            environment.put("UNIT", "ounce");
        }
        assertThat(answerTo("times2", 5)).isEqualTo(Map.of("key", "grämme", "n", 10));
        assertThat(answerTo("times3", 5)).isEqualTo(Map.of("key", "ounce", "n", 15));
    }

    @Test
    void aPojoGetsADeclarativeServiceAndAProbeGetsTheLatency() throws Exception {
        Path project = scalerProject("shop", ", rates.Rates rates", "rates.today()");
        Path bundle = jar(
                project.resolve("lib/rates.jar"),
                """
                Bundle-ManifestVersion: 2
                Bundle-SymbolicName: rates
                Export-Package: rates
                Import-Package: dev.weir.api.probe
                Service-Component: component.xml
                """,
                "rates/Rates.java",
                "package rates; public interface Rates { long today(); }",
                "rates/Counting.java",
                """
                package rates;
                public class Counting implements Rates, dev.weir.api.probe.Probe {
                    private volatile long latencies = 1;
                    public long today() { return latencies; }
                    public java.util.function.LongConsumer watch(String application, String from, String to) {
                        return nanos -> latencies++;
                    }
                }
                """,
                "component.xml",
                """
                <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="rates">
                  <implementation class="rates.Counting"/>
                  <service><provide interface="rates.Rates"/><provide interface="dev.weir.api.probe.Probe"/></service>
                </scr:component>
                """);
        assertThatThrownBy(() -> client.deploy(project))
                .hasMessageStartingWith("Cannot start scaler: No OSGi service of the type rates.Rates is registered.");
        Files.copy(bundle, home.resolve("bundles/rates.jar"));
        restart();
        client.deploy(project);
        assertThat(answerTo("shop", 7)).containsEntry("n", 7);
        assertThat(answerTo("shop", 7)).containsEntry("n", 14);
    }

    @Test
    void aProjectBringsItsOwnAdapterAndEventClass() throws IOException {
        client.deploy(project(
                "own",
                "own.epn",
                """
                adapter count: counter(upTo = 3) emits shop.Item
                pojo check: shop.Check
                count -> check
                """,
                "src/META-INF/weir/adapters.properties",
                "format = 1\ncounter.input = shop.Counter\ncounter.upTo.type = integer",
                "src/shop/Item.java",
                "package shop; public record Item(int number) {}",
                "src/shop/Check.java",
                """
                package shop;
                public class Check {
                    public void onItem(Item item) { if (item.number() == 3) throw new IllegalStateException("" + item); }
                }
                """,
                "src/shop/Counter.java",
                """
                package shop;
                import dev.weir.api.adapter.*;
                public class Counter implements Adapter {
                    public void start(AdapterContext context) {
                        context.startThread("count", () -> {
                            try (Outlet outlet = context.openOutlet()) {
                                outlet.begin(System.nanoTime());
                                for (int number = 1; number <= context.settings().integer("upTo"); number++) {
                                    outlet.row(0).setInt(0, number);
                                    outlet.send();
                                }
                            }
                        });
                    }
                    public void stop() {}
                }
                """));
        List<Fault> faults = Await.value(() -> client.status("own").faults(), found -> !found.isEmpty());
        assertThat(faults).singleElement().extracting(Fault::message).asString().endsWith("Item[number=3]");
    }

    @Test
    void errorsInJavaComeBackWithTheirPlace() throws IOException {
        Path project = scalerProject("shop", "", "missing");
        ServerException refused = catchThrowableOfType(ServerException.class, () -> client.deploy(project));
        assertThat(refused.problems())
                .extracting(Problem::file, Problem::line)
                .containsExactly(tuple("src/shop/Scaler.java", 6));
    }
}

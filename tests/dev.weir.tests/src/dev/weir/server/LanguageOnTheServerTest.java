package dev.weir.server;

import static dev.weir.cli.Cli.weir;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.admin.TailedEvent;
import dev.weir.client.Subscription;
import dev.weir.conformance.ExtensionsTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** The parts of the language that depend on how an application is deployed. */
class LanguageOnTheServerTest extends ServerTestBase {
    private static final Path ROOT = Path.of(System.getProperty("weir.root"));

    @Test
    void ownFunctionsKeepTheirStateOverARedeploymentAndAuditTracesFromTheStart() throws Exception {
        String rule =
                "@Audit @name('mean') select vwap(price, qty) as v from Trade#budget(qty, 5) having count(*) > 1;";
        Path project = project("desk", "rules.epl", rule);
        ExtensionsTest.writeProject(project);
        client.deploy(project);
        client.send("desk", "Trade", Map.of("price", 10, "qty", 1));

        assertThat(weir("why", "desk", "mean", "--home", home).out()).contains("having: count(*) = 1, needs > 1");

        client.deploy(project("desk", "rules.epl", rule + "select * from Trade(qty < 0);"));

        assertThat(rowAfter("desk", "mean", "Trade", Map.of("price", 20, "qty", 3)))
                .containsEntry("v", 17.5);
    }

    @Test
    void aMigratedProjectDeploys() throws IOException, InterruptedException {
        Path project = folder.resolve("fraud");
        weir("migrate", ROOT.resolve("tests/dev.weir.tests/resources/migrate/fraud"), "--to", project);
        client.deploy(project);
        client.send("fraud", "Login", Map.of("account", "ann", "ok", false));

        assertThat(rowAfter("fraud", "alert", "Payment", Map.of("account", "ann", "amount", 200)))
                .containsEntry("score", 4.0);
    }

    @Test
    void theSampleRunsOneModuleWithTwoSetsOfParameters() throws InterruptedException {
        Path sample = ROOT.resolve("samples/price-limits");
        client.deploy(sample);
        client.send("price-limits", "Quote", Map.of("symbol", "CL", "price", 100));
        client.send("price-limits", "Quote", Map.of("symbol", "CL", "price", 103));
        client.send("price-limits", "Quote", Map.of("symbol", "AU", "price", 100));

        assertThat(rowAfter("price-limits", "metals", "Quote", Map.of("symbol", "AU", "price", 103)))
                .containsEntry("before", 100.0);
        assertThat(rowAfter("price-limits", "energy", "Quote", Map.of("symbol", "CL", "price", 90)))
                .containsEntry("before", 103.0);
        assertThat(weir("test", sample).lines()).containsExactly("2 passed, 0 failed");
    }

    private Map<String, Object> rowAfter(String application, String target, String type, Map<String, ?> event)
            throws InterruptedException {
        BlockingQueue<TailedEvent> output = new LinkedBlockingQueue<>();
        Subscription tail = client.tail(application, target, output::add);
        try (tail) {
            client.send(application, type, event);
            return requireNonNull(output.poll(1, TimeUnit.MINUTES), "no row came")
                    .row();
        }
    }
}

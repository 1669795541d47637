package dev.weir.server;

import static dev.weir.cli.Cli.weir;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Checkout;
import dev.weir.conformance.ExtensionsTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The parts of the language that depend on how an application is deployed. */
class LanguageOnTheServerTest extends ServerTestBase {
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
        weir("migrate", Checkout.resource("migrate/fraud"), "--to", project);
        client.deploy(project);
        client.send("fraud", "Login", Map.of("account", "ann", "ok", false));

        assertThat(rowAfter("fraud", "alert", "Payment", Map.of("account", "ann", "amount", 200)))
                .containsEntry("score", 4.0);
    }

    @Test
    void theSampleRunsOneModuleWithTwoSetsOfParameters() throws InterruptedException {
        client.deploy(Checkout.sample("price-limits"));
        client.send("price-limits", "Quote", Map.of("symbol", "CL", "price", 100));
        client.send("price-limits", "Quote", Map.of("symbol", "CL", "price", 103));
        client.send("price-limits", "Quote", Map.of("symbol", "AU", "price", 100));

        assertThat(rowAfter("price-limits", "metals", "Quote", Map.of("symbol", "AU", "price", 103)))
                .containsEntry("before", 100.0);
        assertThat(rowAfter("price-limits", "energy", "Quote", Map.of("symbol", "CL", "price", 90)))
                .containsEntry("before", 103.0);
    }
}

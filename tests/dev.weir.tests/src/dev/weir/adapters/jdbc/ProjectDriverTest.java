package dev.weir.adapters.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.network.TestNetwork;
import dev.weir.server.ServerTestBase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import org.junit.jupiter.api.Test;

/** A copy of H2 in {@code lib/} stands for any driver: it has databases in memory of its own. */
class ProjectDriverTest extends ServerTestBase {
    @Test
    void aDriverInLibIsUsedAndLoadedAgainWithEachDeployment() throws Exception {
        String url = "jdbc:h2:mem:whose;DB_CLOSE_DELAY=-1";
        DatabaseServer.execute(url, "create table owner as select 'built in' as name");
        Path project = project(
                "own",
                "rules.epl",
                TestNetwork.SCHEMA + "select name from Tick, sql:db['select name from owner'];",
                "own.epn",
                """
                processor rules: "rules.epl"
                adapter db: jdbc(url = "%s", %s, setup = "create table if not exists owner as select 'lib' as name")
                """.formatted(url, DatabaseServer.LOGIN));
        Path driver = Path.of(DriverManager.getDriver(url)
                .getClass()
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Files.copy(driver, Files.createDirectories(project.resolve("lib")).resolve("driver.jar"));

        client.deploy(project);
        Files.writeString(
                project.resolve("rules.epl"),
                TestNetwork.SCHEMA
                        + "select name from Tick, sql:db['select regexp_replace(name, \\'i\\', \\'o\\') as name from owner'];");
        client.deploy(project);

        assertThat(answerTo("own", 1)).containsEntry("name", "lob");
    }
}

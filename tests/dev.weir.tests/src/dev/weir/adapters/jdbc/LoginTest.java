package dev.weir.adapters.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.adapters.support.Certificates;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LoginTest extends JdbcTestBase {
    @ParameterizedTest
    @EnumSource
    void aWrongPasswordFailsTheDeployment(DatabaseServer server) throws Exception {
        open(server.name());

        assertThatThrownBy(
                        () -> network.deploy(writing("table = t").replace(DatabaseServer.PASSWORD, "mistyped"), TICKS))
                .hasMessageContaining(url)
                .hasMessageMatching(".*(authentication failed|Access denied).*")
                .hasMessageNotContaining("mistyped");
    }

    @ParameterizedTest
    @EnumSource
    void trustTurnsTlsOnAndChecksTheServersName(DatabaseServer server) throws Exception {
        open(server.name());
        String nodes = STRAIGHT + adapter(new Certificates(folder).trustSetting());
        String rules = "select cipher from Tick, sql:db[\"%s\"];"
                .formatted(
                        server == DatabaseServer.POSTGRESQL
                                ? "select cipher from pg_stat_ssl where pid = pg_backend_pid()"
                                : "select variable_value as cipher from information_schema.session_status where variable_name = 'Ssl_cipher'");

        // The same address, by a name that the certificate lacks.
        assertThatThrownBy(() -> network.deploy(nodes.replace("127.0.0.1", "127.1"), rules))
                .hasMessageMatching("(?i).*(hostname|verif).*");
        network.deploy(nodes, rules);
        network.send(1);

        assertThat(network.kept)
                .singleElement()
                .matches(row -> String.valueOf(row.get("cipher")).contains("AES"));
    }

    @ParameterizedTest
    @EnumSource
    void aClientCertificateLogsIn(DatabaseServer server) throws Exception {
        open(server.name());
        Certificates certificates = new Certificates(folder);
        renameKeyForPostgresql(folder.resolve("keys.p12"));
        String without = writing("table = ticks, " + certificates.trustSetting())
                .replace(DatabaseServer.LOGIN, "user = certified");

        assertThatThrownBy(() -> network.deploy(without, TICKS)).hasMessageMatching(".*(certificate|Access denied).*");
        network.deploy(without.replace("table =", certificates.keySettings() + ", table ="), TICKS);
        network.send(1);

        awaitRows("select n from ticks", "1");
    }

    private static void renameKeyForPostgresql(Path file) throws Exception {
        char[] password = Certificates.PASSWORD.toCharArray();
        KeyStore store = KeyStore.getInstance(file.toFile(), password);
        store.setKeyEntry("user", store.getKey("test", password), password, store.getCertificateChain("test"));
        store.deleteEntry("test");
        try (OutputStream out = Files.newOutputStream(file)) {
            store.store(out, password);
        }
    }

    @Test
    void aPasswordInTheUrlIsNotShown() {
        network.deploy(
                STRAIGHT + "adapter db: jdbc(url = \"jdbc:h2:mem:;USER=a;PASSWORD=hidden\")",
                "select one from Tick, sql:db['select 1 as one'];");

        assertThat(network.node("db").toString()).contains("jdbc:h2:mem:").doesNotContain("hidden");
    }
}

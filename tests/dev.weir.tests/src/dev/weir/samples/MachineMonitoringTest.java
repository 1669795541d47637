package dev.weir.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.Checkout;
import dev.weir.adapters.jdbc.DatabaseServer;
import dev.weir.adapters.mqtt.Mosquitto;
import dev.weir.cli.Cli;
import dev.weir.server.ServerTestBase;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MachineMonitoringTest extends ServerTestBase {
    private static final String NAME = "machine-monitoring";
    private static final Path SAMPLE = Checkout.sample(NAME);

    @Test
    void readingsGoFromMosquittoToPostgresql() throws Exception {
        String url = DatabaseServer.POSTGRESQL.newDatabase();
        environment.put("DATABASE_URL", url + "?user=" + DatabaseServer.USER + "&password=" + DatabaseServer.PASSWORD);
        try (Mosquitto broker = new Mosquitto(folder)) {
            deploy(broker);
            DatabaseServer.execute(url, "insert into ratings values ('kiln', 200)");

            broker.publish("plant/kiln/temperature", "150", "151", "broken", "152");
            broker.publish("plant/press/temperature", "88", "91", "95", "93");

            Await.equal(
                    () -> DatabaseServer.rows(url, "select machine, celsius from machines order by machine"),
                    List.of("kiln,152", "press,93"));
            client.undeploy(NAME);
        }
        assertThat(DatabaseServer.rows(url, "select machine, kind, celsius from alarms"))
                .containsExactly("press,overheated,95");
        assertThat(home.resolve("data/" + NAME + "/rejects.jsonl")).content().contains("\"text\":\"broken\"");
    }

    @Test
    void withoutADatabaseTheReadmesQueryFindsTheAlarmInH2() throws Exception {
        try (Mosquitto broker = new Mosquitto(folder)) {
            deploy(broker);
            broker.publish("plant/press/temperature", "88", "91", "95", "93");
            Await.equal(() -> client.status(NAME).node("alarms").orElseThrow().in(), 1L);
            client.undeploy(NAME);
        }

        Cli query = Cli.weir(
                "run",
                "--database=plant=jdbc:h2:" + home.resolve("data/" + NAME + "/weir"),
                "--until=+1s",
                "-e",
                "select kind from pattern [timer:interval(1)], sql:plant['select kind from alarms']");

        assertThat(query.out()).as(query.err()).contains("{\"kind\":\"overheated\"}");
    }

    private void deploy(Mosquitto broker) throws Exception {
        environment.put("MQTT_PORT", String.valueOf(broker.port()));
        client.deploy(SAMPLE);
        Await.value(broker::log, log -> log.contains("plant/+/temperature"));
    }
}

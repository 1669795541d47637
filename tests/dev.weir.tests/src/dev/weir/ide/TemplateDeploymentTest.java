package dev.weir.ide;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.admin.TailedEvent;
import dev.weir.client.Subscription;
import dev.weir.ide.templates.ProjectTemplate;
import dev.weir.server.ServerTestBase;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TemplateDeploymentTest extends ServerTestBase {
    @Test
    void everyTemplateDeploysBesideTheOthersAndFires() throws IOException, InterruptedException {
        for (ProjectTemplate template : ProjectTemplate.all()) {
            template.create(folder.resolve(template.name()));
            client.deploy(folder.resolve(template.name()));
        }

        assertThat(client.applications()).hasSameSizeAs(ProjectTemplate.all());
        assertThat(firstRow("threshold", "Reading", Map.of("sensor", "a", "temperature", 120)))
                .containsEntry("average", 120.0);
        assertThat(firstRow("java", "Login", Map.of("user", "eve", "ok", false)))
                .containsEntry("user", "eve");
    }

    private Map<String, Object> firstRow(String application, String type, Map<String, ?> event)
            throws InterruptedException {
        BlockingQueue<TailedEvent> output = new LinkedBlockingQueue<>();
        Subscription tail = client.tail(application, "rules", output::add);
        try (tail) {
            IntStream.range(0, 3).forEach(i -> client.send(application, type, event));
            return requireNonNull(output.poll(1, TimeUnit.MINUTES), "no row came")
                    .row();
        }
    }
}

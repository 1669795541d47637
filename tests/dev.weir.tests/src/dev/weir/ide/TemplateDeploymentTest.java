package dev.weir.ide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ide.templates.ProjectTemplate;
import dev.weir.server.ServerTestBase;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TemplateDeploymentTest extends ServerTestBase {
    @Test
    void everyTemplateDeploysBesideTheOthersAndFires() throws IOException, InterruptedException {
        for (ProjectTemplate template : ProjectTemplate.all()) {
            template.create(folder.resolve(template.name()));
            client.deploy(folder.resolve(template.name()));
        }

        assertThat(client.applications()).hasSameSizeAs(ProjectTemplate.all());
        assertThat(rowAfter("threshold", "rules", "Reading", Map.of("sensor", "a", "temperature", 120)))
                .containsEntry("average", 120.0);

        Map<String, ?> failure = Map.of("user", "eve", "ok", false);
        client.send("java", "Login", failure);
        client.send("java", "Login", failure);
        assertThat(rowAfter("java", "rules", "Login", failure)).containsEntry("user", "eve");
    }
}

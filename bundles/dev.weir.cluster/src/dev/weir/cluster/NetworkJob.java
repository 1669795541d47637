package dev.weir.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.plan.network.AdapterPlan;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.project.Project;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * A project's network, between its own adapters.
 *
 * @param properties what its properties files hold
 */
public record NetworkJob(String name, NetworkPlan plan, Map<String, String> properties) implements Job {
    /** @throws JobException with every reason why the network cannot run on Flink */
    public static NetworkJob of(Project project, NetworkPlan plan) throws IOException {
        List<String> refusals =
                Refusals.of(plan, project.classes().requireCompiled().loader());
        if (!refusals.isEmpty()) {
            throw new JobException(project.name() + " cannot run on Flink.\n  " + String.join("\n  ", refusals));
        }
        Map<String, String> values = new HashMap<>();
        for (String file : plan.propertyFiles()) {
            String text = new String(Files.readAllBytes(project.root().resolve(file)), UTF_8);
            Properties properties = new Properties();
            try {
                properties.load(new StringReader(text.replaceFirst("^\uFEFF", "")));
            } catch (IllegalArgumentException e) {
                throw new JobException(file + " has a backslash that begins no escape. Write it twice.", e);
            }
            properties.stringPropertyNames().forEach(key -> values.put(key, properties.getProperty(key)));
        }
        return new NetworkJob(project.name(), plan, values);
    }

    boolean usesKafka() {
        return plan.nodes().stream()
                .anyMatch(node ->
                        node instanceof AdapterPlan adapter && adapter.kind().equals("kafka"));
    }
}

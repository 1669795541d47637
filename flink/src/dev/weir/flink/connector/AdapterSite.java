package dev.weir.flink.connector;

import dev.weir.api.EventType;
import dev.weir.api.adapter.AdapterCatalog;
import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.api.adapter.Settings;
import dev.weir.cluster.Clock;
import dev.weir.cluster.JobException;
import dev.weir.plan.network.AdapterPlan;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An adapter in its job.
 *
 * @param plan with its variables filled in
 * @param dataFolder the path or URI in which relative paths start
 * @param ports one for each type that it emits
 */
public record AdapterSite(
        String application,
        AdapterPlan plan,
        @Nullable String dataFolder,
        Clock clock,
        List<Integer> ports,
        List<EventType> receivedTypes)
        implements Serializable {

    public static List<SettingDescriptor> settingsOf(AdapterPlan plan) {
        return AdapterCatalog.installed().find(plan.kind()).orElseThrow().settings();
    }

    Settings settings() {
        return Settings.of(settingsOf(plan), plan.settings());
    }

    JobException fault(Exception cause) {
        return new JobException(plan.name() + ": " + cause.getMessage(), cause);
    }
}

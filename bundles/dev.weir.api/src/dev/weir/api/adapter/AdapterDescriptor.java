package dev.weir.api.adapter;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A kind of adapter, such as {@code tcp}.
 *
 * @param inputClass the {@link Adapter} for a node that emits, or null if this kind cannot
 * @param outputClass the {@link OutputAdapter} for a node that receives, or null if this kind cannot. A node can do
 *     both only where the two classes are the same
 * @param answersLookups whether its class implements {@link Lookups}
 * @param service the name of an interface that the adapter loads with {@link java.util.ServiceLoader}, or null. If a
 *     project provides it, the adapter starts with the project's as its context class loader, for each deployment anew
 */
public record AdapterDescriptor(
        String name,
        String label,
        String help,
        @Nullable String inputClass,
        @Nullable String outputClass,
        List<SettingDescriptor> settings,
        boolean answersLookups,
        @Nullable String service) {

    public AdapterDescriptor {
        settings = List.copyOf(settings);
    }

    public AdapterDescriptor(
            String name,
            String label,
            String help,
            @Nullable String inputClass,
            @Nullable String outputClass,
            List<SettingDescriptor> settings) {
        this(name, label, help, inputClass, outputClass, settings, false, null);
    }

    public boolean canEmit() {
        return inputClass != null;
    }

    public boolean canReceive() {
        return outputClass != null;
    }

    public Optional<SettingDescriptor> setting(String settingName) {
        return settings.stream().filter(s -> s.name().equals(settingName)).findFirst();
    }
}

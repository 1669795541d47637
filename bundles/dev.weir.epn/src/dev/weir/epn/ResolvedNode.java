package dev.weir.epn;

import dev.weir.api.EventType;
import dev.weir.api.adapter.AdapterDescriptor;
import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.api.pojo.PojoClass;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.plan.ModulePlan;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node, with what its declaration refers to. Whatever could not be found is null or empty.
 *
 * @param settings those that it can be given
 * @param emits the types after {@code emits}
 * @param rules a processor's module, analyzed with the processor's parameters
 */
public record ResolvedNode(
        Node syntax,
        List<SettingDescriptor> settings,
        List<EventType> emits,
        @Nullable AdapterDescriptor adapter,
        @Nullable PojoClass pojo,
        @Nullable RuleFile rules) {

    public String name() {
        return syntax.name().text();
    }

    public NodeKind kind() {
        return syntax.kind();
    }

    public boolean isQueuedChannel() {
        return kind() == NodeKind.CHANNEL && syntax.setting("capacity").isPresent();
    }

    /** Whether it is a processor that turns late events away. */
    public boolean hasLateStream() {
        return kind() == NodeKind.PROCESSOR && syntax.setting("maxDelay").isPresent();
    }

    /** The type that one of the names after {@code emits} stands for. */
    public Optional<EventType> emitted(Name written) {
        return emits.stream()
                .filter(type -> written.text().equals(type.name())
                        || written.text()
                                .equals(String.valueOf(type.javaClass()).replace('$', '.')))
                .findFirst();
    }

    /** A setting's value as it is written. */
    public Optional<String> setting(String key) {
        return syntax.setting(key).map(setting -> setting.value().text());
    }

    /** A processor's plan, without any statement that has an error. Empty if its file is missing. */
    public Optional<ModulePlan> module() {
        return Optional.ofNullable(rules).map(RuleFile::knownPart);
    }

    /** A processor's plan if it is whole, so that what it lacks can be held against a connection. */
    Optional<ModulePlan> soundModule() {
        return rules == null ? Optional.empty() : rules.plan();
    }
}

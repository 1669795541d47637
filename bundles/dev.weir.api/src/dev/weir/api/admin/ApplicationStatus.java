package dev.weir.api.admin;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An application at one moment. Counters run from its last deployment.
 *
 * @param reason why it is not running, if the server decided that
 * @param inputTypes the types of event that can be sent to it
 * @param faults the most recent ones, oldest first
 * @param journal null unless it is durable
 */
public record ApplicationStatus(
        String name,
        State state,
        @Nullable String reason,
        int version,
        long deployedMs,
        List<NodeStatus> nodes,
        List<ConnectionStatus> connections,
        List<TypeDescription> inputTypes,
        List<Fault> faults,
        @Nullable JournalStatus journal) {

    /** Whether events flow. */
    public enum State {
        RUNNING,
        /** Keeps its state and connections, and takes no events. */
        SUSPENDED,
        /** Could not be started again after a restart of the server, or cannot go on before one. */
        FAILED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Optional<NodeStatus> node(String nodeName) {
        return nodes.stream().filter(node -> node.name().equals(nodeName)).findFirst();
    }
}

package dev.weir.api.adapter;

import dev.weir.api.EventType;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** An adapter's view of its application. Any thread may use it. */
public interface AdapterContext {
    /** The name that the application is deployed under. */
    String application();

    /** The node's name in the network. */
    String name();

    Settings settings();

    /** The types after {@code emits}, in their order. */
    List<EventType> emittedTypes();

    /** The types of the events that are wired to the adapter. */
    List<EventType> receivedTypes();

    /** The application's folder for data, against which relative paths are resolved. It survives redeployment. */
    Path dataFolder();

    /**
     * Names a durable application's journal; empty if the application is not durable. Sequence numbers count within one
     * journal, so a sink that stores them stores this too. It does not change while the adapter runs.
     */
    Optional<String> journalId();

    /**
     * Where to read on: the last {@link Outlet#reached} for a place that is on disk and processed or, for an adapter that
     * a failed deployment has restarted, on its way there. Always empty unless durable.
     */
    OptionalLong position(String place);

    /** Why events cannot be taken at the moment, such as a full disk. A source that can turn its sender away should. */
    Optional<String> refusal();

    /** A way into the network for one thread. Close it when the thread ends. */
    Outlet openOutlet();

    /** Starts a thread that is named after the node, and whose failure is reported. */
    Thread startThread(String purpose, Runnable work);

    /** Counts and reports something that went wrong but does not stop the adapter, such as an unreadable message. */
    void reportError(String message);

    /** Sets the line that status displays show for the adapter, such as the address that it listens on. */
    void describe(String status);
}

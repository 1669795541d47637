package dev.weir.api.adapter;

import java.io.IOException;

/**
 * Joins a network to the world outside. An input adapter implements this interface; an output adapter implements
 * {@link OutputAdapter}. The class needs a public constructor without parameters, and an entry in
 * {@value AdapterCatalog#RESOURCE}.
 *
 * <p>An instance is started once and stopped once. It outlives a redeployment that leaves its settings and event types
 * as they were.
 */
public interface Adapter {
    /**
     * Opens what the adapter needs, starts its threads and returns.
     *
     * @throws IOException if it cannot; the deployment fails with the exception's message
     */
    void start(AdapterContext context) throws IOException;

    /**
     * Says that the deployment which started it has succeeded: the moment for what cannot be taken back, such as emptying
     * a file. An instance that takes the place of one which a failed deployment stopped is not told.
     */
    default void deployed() throws IOException {}

    /** Releases everything, and returns once its threads have ended. Also called after a failed start. */
    void stop() throws IOException;
}

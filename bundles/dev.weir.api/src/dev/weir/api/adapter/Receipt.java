package dev.weir.api.adapter;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/**
 * Tells a source when to acknowledge some batches to their sender: once their events are processed and, in a durable
 * application, on disk. An outlet's receipts are honoured in the order in which they were taken. Any thread may use one.
 */
public interface Receipt {
    /**
     * For a source that can wait, such as a consumer that commits offsets. A full disk only delays this. It fails if the
     * application stops first. What depends on it runs on a thread of the application's, and must not block.
     */
    CompletableFuture<Void> processed();

    /**
     * For a source whose sender waits for an answer. Do not call it inside a batch.
     *
     * @throws IOException if the application has stopped, or the disk is full. On a full disk, the batches that were
     *     not yet written are withdrawn and have no effect
     */
    void await() throws IOException;
}

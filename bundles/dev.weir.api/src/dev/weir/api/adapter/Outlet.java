package dev.weir.api.adapter;

import dev.weir.api.RowWriter;

/**
 * Where one thread of an input adapter sends its events. They travel in batches, one for each read:
 *
 * <pre>{@code
 * socket.read(buffer);
 * outlet.begin(System.nanoTime());
 * try {
 *     while (decode(buffer, outlet.row(0))) {
 *         outlet.send();
 *     }
 * } finally {
 *     outlet.end();
 * }
 * }</pre>
 *
 * Other threads and redeployments wait for the end of a batch, so do not wait for input inside one.
 */
public interface Outlet extends AutoCloseable {
    /**
     * Opens a batch. Waits while the application is suspended or being redeployed.
     *
     * @param startNs {@link System#nanoTime()} when the read returned; latency is measured from here
     */
    void begin(long startNs);

    /**
     * A reused row with every property null, valid until the next call.
     *
     * @param type an index into {@link AdapterContext#emittedTypes()}
     */
    RowWriter row(int type);

    /** Sends the last {@link #row}, and returns once it has been processed or queued. */
    void send();

    /** Closes the batch. */
    void end();

    @Override
    void close();
}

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

    /** Sends the last {@link #row}, and returns once it has been processed, or queued for a channel or the journal. */
    void send();

    /**
     * Notes, inside a batch, how far the source has read once this batch is counted. A durable application writes that
     * to disk together with the events, so a source that resumes from {@link AdapterContext#position} repeats none.
     *
     * @param place what is being read, such as a file or a topic's partition
     */
    void reached(String place, long position);

    /** Closes the batch. */
    void end();

    /** A receipt for the batches that have ended since the last one was taken. */
    Receipt receipt();

    @Override
    void close();
}

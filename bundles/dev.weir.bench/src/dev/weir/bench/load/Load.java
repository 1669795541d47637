package dev.weir.bench.load;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;

/** Plays tapes into an application. */
public interface Load extends Closeable {
    /** A tape, and where it goes. */
    record Connection(InetSocketAddress address, Tape tape) {}

    /** What one run sent, on all connections together. */
    record Sent(long events, long bytes, long elapsedNs) {
        public long eventsPerSecond() {
            return Math.round(events * 1e9 / Math.max(1, elapsedNs));
        }
    }

    /** Goes on where the last run stopped. */
    Sent run(Pace pace) throws IOException;

    /** For each connection, in all runs so far. */
    List<Long> sentEach();

    /** Closes the connections once the server has read, and so processed or queued, everything on them. */
    void finish() throws IOException;
}

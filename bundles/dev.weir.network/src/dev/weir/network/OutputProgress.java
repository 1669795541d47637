package dev.weir.network;

import dev.weir.api.Row;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.network.journal.Outbox;
import java.io.IOException;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** How far an output of a durable application has got, by sequence numbers. The writing thread moves it on. */
final class OutputProgress {
    private static final long UNKNOWN = -1;
    private static final long RETRY_NS = TimeUnit.MILLISECONDS.toNanos(250);

    private final AdapterHost host;
    private final OutputAdapter output;
    private final Outbox outbox;
    private long written = UNKNOWN;
    private volatile long flushed = UNKNOWN;
    private boolean finished;
    private boolean failing;

    OutputProgress(AdapterHost host, OutputAdapter output, Outbox outbox) {
        this.host = host;
        this.output = output;
        this.outbox = outbox;
    }

    /** The last number that the output has had. It is asked until it answers; empty if it is stopped first. */
    OptionalLong lastWritten() {
        while (written == UNKNOWN && !host.isStopping()) {
            try {
                written = Math.max(0, output.lastWritten());
            } catch (IOException | RuntimeException | LinkageError e) {
                if (!host.isStopping()) {
                    host.reportError("Cannot find out what has been written, and tries again: " + e.getMessage());
                    LockSupport.parkNanos(RETRY_NS);
                }
            }
        }
        return host.isStopping() ? OptionalLong.empty() : OptionalLong.of(written);
    }

    /**
     * What a stopped output does not get waits in the outbox for the next. An event that the output throws on is given up,
     * unless that is because the output is being stopped.
     */
    void write(Row event, long sequence) throws IOException {
        if (host.isStopping()) {
            return;
        }
        try {
            output.write(event, sequence);
        } finally {
            written = host.isStopping() ? written : sequence;
        }
    }

    void flush() throws IOException {
        if (!host.isStopping()) {
            output.flush();
            flushed = host.isStopping() ? flushed : written;
        }
    }

    /**
     * Lets the events go whose delivery is certain.
     *
     * @param last true once the output has stopped, after which it is not asked again
     */
    synchronized void confirm(boolean last) {
        long upTo = flushed;
        try {
            if (!finished && upTo > outbox.delivered()) {
                outbox.confirm(Math.min(upTo, output.delivered(upTo)));
                failing = false;
            }
        } catch (IOException | RuntimeException | LinkageError e) {
            if (!failing) {
                host.reportError("Cannot make sure of what has been written, and keeps trying: " + e.getMessage());
            }
            failing = true;
        }
        finished |= last;
    }
}

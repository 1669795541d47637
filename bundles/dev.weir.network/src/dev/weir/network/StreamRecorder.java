package dev.weir.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.formats.write.JsonText;
import dev.weir.journal.RefusedException;
import dev.weir.journal.Retention;
import dev.weir.plan.network.ChannelPlan;
import dev.weir.streams.EventBatch;
import dev.weir.streams.EventStream;
import dev.weir.streams.StreamException;
import dev.weir.streams.Streams;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The sink behind a channel that is recorded as a stream. In a durable application it stores its sequence number with
 * the events, so each is recorded exactly once, and it waits out a full disk. In any other, a full disk is an error.
 */
final class StreamRecorder implements OutputAdapter {

    /** Whoever reads one event reads its whole batch. */
    private static final int BATCH_BYTES = 4 << 10;

    private static final long RETRY_NS = TimeUnit.MILLISECONDS.toNanos(100);

    private final AdapterHost host;
    private final String streamName;
    private final Streams streams;
    private final EventBatch batch = new EventBatch();
    private @Nullable EventStream stream;
    private long sequence;
    private boolean gaveUp;
    private volatile boolean stopping;

    StreamRecorder(AdapterHost host, String streamName) {
        this.host = host;
        this.streamName = streamName;
        streams = host.site().surroundings.streams();
    }

    /** What the recorder of a channel goes by among the adapters. */
    static String nameFor(String channel) {
        return channel + ".stream";
    }

    @Override
    public void start(AdapterContext context) throws IOException {
        try {
            stream = streams.hold(streamName, this, System.currentTimeMillis());
        } catch (StreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Only for a deployment that has succeeded, since a shorter retention deletes events. */
    static void applyRetention(Site site, ChannelPlan.Recording recording) {
        Retention retention = new Retention(
                recording.keepForMs() == 0 ? Long.MAX_VALUE : recording.keepForMs(),
                recording.keepAtMostBytes() == 0 ? Long.MAX_VALUE : recording.keepAtMostBytes());
        try {
            site.surroundings.streams().named(recording.stream()).keep(retention);
        } catch (IOException e) {
            site.faults.warn("The stream '" + recording.stream() + "' keeps its earlier retention: " + e.getMessage());
        }
    }

    @Override
    public void write(Row event) throws IOException {
        write(event, 0);
    }

    @Override
    public void write(Row event, long eventSequence) throws IOException {
        try {
            batch.add(event.type().name(), JsonText.of(event).getBytes(UTF_8));
        } catch (StreamException tooLarge) {
            throw new IOException(tooLarge.getMessage(), tooLarge);
        }
        sequence = eventSequence;
        if (batch.sizeBytes() >= BATCH_BYTES) {
            flush();
        }
    }

    @Override
    public void flush() throws IOException {
        try {
            if (batch.count() > 0 && sequence == 0) {
                stream().record(batch, System.currentTimeMillis());
            } else if (batch.count() > 0) {
                recordPatiently();
            }
        } catch (IOException e) {
            host.countDrops(batch.count());
            throw e;
        } finally {
            batch.clear();
        }
    }

    private void recordPatiently() throws IOException {
        // Once it has given up on a batch, a later one would leave a gap.
        while (!gaveUp) {
            try {
                stream().record(batch, recorder(), sequence, System.currentTimeMillis());
                return;
            } catch (RefusedException e) {
                gaveUp = stopping;
                LockSupport.parkNanos(RETRY_NS);
            }
        }
        throw new IOException(
                "The stream '" + streamName + "' cannot be written. It gets these events at the next start.");
    }

    @Override
    public long lastWritten() {
        return stream().lastSequence(recorder());
    }

    @Override
    public long delivered(long flushed) throws IOException {
        long recorded = lastWritten();
        stream().sync();
        return Math.min(recorded, flushed);
    }

    private String recorder() {
        return host.journalId().orElse("") + "/" + host.name();
    }

    private EventStream stream() {
        return requireNonNull(stream);
    }

    @Override
    public void stop() {
        stopping = true;
        streams.release(this);
    }
}

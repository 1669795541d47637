package dev.weir.adapters.support;

import static java.util.Objects.requireNonNull;

import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An output whose messages wait in an {@link Outbox} until a broker has acknowledged them. */
public abstract class BrokerOutput<M> implements OutputAdapter {
    private final StopSignal stop = new StopSignal();
    private Outbox.@Nullable Broker<M> broker;
    private @Nullable Outbox<M> outbox;

    protected BrokerOutput() {}

    /** Call it from {@link #start}. The client is closed when the adapter stops. */
    protected final void open(AdapterContext context, Outbox.Broker<M> client, String usualStatus) {
        broker = client;
        outbox = new Outbox<>(context, client, stop, new Outage(context, stop, usualStatus));
    }

    protected final void send(M message, int sizeBytes) throws IOException {
        requireNonNull(outbox).add(message, sizeBytes);
    }

    @Override
    public final void flush() throws IOException {
        requireNonNull(outbox).flush();
    }

    @Override
    public final void stop() {
        stop.raise();
        if (broker != null) {
            broker.close();
        }
    }
}

package dev.weir.adapters.http;

import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A listener or a webhook, by its settings. Either may both emit and receive, so one class stands for the two. */
public final class HttpAdapter implements OutputAdapter {
    private @Nullable OutputAdapter role;

    @Override
    public void start(AdapterContext context) throws IOException {
        boolean listens = context.settings().has("port");
        if (listens == context.settings().has("url")) {
            throw new IOException("give either a 'port' to listen on or a 'url' to post to.");
        }
        OutputAdapter chosen = listens ? new Listener() : new Webhook(context);
        role = chosen;
        chosen.start(context);
    }

    @Override
    public void write(Row event) throws IOException {
        Objects.requireNonNull(role).write(event);
    }

    @Override
    public void write(Row event, long sequence) throws IOException {
        Objects.requireNonNull(role).write(event, sequence);
    }

    @Override
    public long delivered(long flushed) throws IOException {
        return Objects.requireNonNull(role).delivered(flushed);
    }

    @Override
    public void stop() throws IOException {
        if (role != null) {
            role.stop();
        }
    }
}

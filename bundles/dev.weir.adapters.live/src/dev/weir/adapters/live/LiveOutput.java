package dev.weir.adapters.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.adapters.http.WebServer;
import dev.weir.adapters.support.Numbering;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the latest event for each key as a record, and publishes the records. */
public final class LiveOutput implements OutputAdapter {
    private static final Duration LAST_UPDATES = Duration.ofSeconds(1);
    private static final int SPARE_THREADS = 8;

    /** Saving the records takes at most one part in so many of the time. */
    private static final int SAVING_SHARE = 10;

    private @Nullable Numbering numbering;
    private @Nullable Layout layout;
    private @Nullable Records records;
    private @Nullable Subscribers subscribers;
    private @Nullable WebServer web;
    private @Nullable SavedRecords saved;
    private volatile long savedSequence;
    private volatile boolean stopped;
    private long nextSaveNs = System.nanoTime();

    public LiveOutput() {}

    static String cutOff(String peer) {
        return peer + " asked for every update, and has been disconnected for taking none within the 'patience'.";
    }

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        if (context.receivedTypes().size() != 1) {
            throw new IOException("wire events of exactly one type to it. Declare an adapter for each type.");
        }
        numbering = new Numbering(context);
        layout = new Layout(
                numbering.types().getFirst(), settings.has("key") ? settings.list("key") : List.of(), settings);
        records = new Records(settings.duration("patience"));
        if (context.journalId().isPresent()) {
            Path file = context.dataFolder().resolve(URLEncoder.encode(context.name(), UTF_8) + ".live");
            saved = new SavedRecords(file, context.journalId().get(), layout.type());
            restore(saved.read());
        }
        String status = "publishing ";
        if (settings.has("httpPort")) {
            int limit = settings.integer("maxConnections", 1, 100_000);
            web = new WebServer(context, limit + SPARE_THREADS);
            Duration idle = settings.duration("patience").plusMillis(Protocol.SILENCE_MS);
            EventStreams streams = new EventStreams(context, records, layout, limit);
            status += "at " + web.start(settings.integer("httpPort", 0, 65_535), idle, streams) + " and ";
        }
        subscribers = new Subscribers(context, records, layout);
        String host = settings.text("host");
        int port = subscribers.listen(new InetSocketAddress(host, settings.integer("port", 0, 65_535)));
        context.describe(status + "on " + host + ":" + port);
    }

    private void restore(SavedRecords.Content content) throws IOException {
        for (Row record : content.records()) {
            write(record);
        }
        savedSequence = content.sequence();
    }

    @Override
    public void write(Row event, long sequence) throws IOException {
        write(requireNonNull(numbering).number(event, sequence));
    }

    @Override
    public void write(Row event) throws IOException {
        Layout columns = requireNonNull(layout);
        Row record = event.retain();
        columns.checkSize(record);
        try {
            requireNonNull(records).put(new Update(columns.keyOf(record), columns.isRemoval(record) ? null : record));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while a subscriber was behind.");
        }
    }

    @Override
    public void flush() {
        requireNonNull(records).announce();
    }

    /** The saved records may be newer than their number. Writing the events after it again comes to the same. */
    @Override
    public synchronized long delivered(long flushed) throws IOException {
        long startNs = System.nanoTime();
        if (saved != null && flushed > savedSequence && (stopped || startNs - nextSaveNs >= 0)) {
            List<Row> all = requireNonNull(records).all().stream()
                    .map(update -> requireNonNull(update.record()))
                    .toList();
            saved.write(new SavedRecords.Content(flushed, all));
            savedSequence = flushed;
            nextSaveNs = startNs + SAVING_SHARE * (System.nanoTime() - startNs);
        }
        return Math.min(savedSequence, flushed);
    }

    @Override
    public void stop() throws IOException {
        stopped = true;
        try {
            if (records != null) {
                records.close(LAST_UPDATES);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (subscribers != null) {
            subscribers.close();
        }
        if (web != null) {
            web.close();
        }
    }
}

package dev.weir.adapters.generator;

import dev.weir.adapters.support.StopSignal;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.FormatException;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Makes up events at a set rate. After a hold-up it catches up by at most a second's worth. In a durable application its
 * count is journaled with the events, and goes on from there.
 */
public final class Generator implements Adapter {
    private static final String PLACE = "events";
    private static final int MAX_BATCH = 256;
    private static final long SECOND_NS = 1_000_000_000;

    private final StopSignal stop = new StopSignal();
    private @Nullable Thread thread;

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        double rate = settings.number("rate");
        long count = settings.has("count") ? settings.integer("count") : Long.MAX_VALUE;
        if (!(rate > 0) || count < 0 || context.emittedTypes().isEmpty()) {
            throw new IOException("A generator needs a type after 'emits', a rate above 0 and no negative count.");
        }
        long madeBefore = context.position(PLACE).orElse(0);
        try {
            List<EventMaker> makers = EventMaker.of(
                    context.emittedTypes(),
                    settings.has("values") ? settings.text("values") : "",
                    settings.has("seed")
                            ? new SplittableRandom(settings.integer("seed") + madeBefore)
                            : new SplittableRandom(),
                    madeBefore);
            context.describe("making " + settings.text("rate").replaceFirst("\\.0$", "") + " events a second");
            thread = context.startThread("generator", () -> run(context, makers, SECOND_NS / rate, madeBefore, count));
        } catch (IllegalArgumentException | FormatException e) {
            throw new IOException("values: " + e.getMessage(), e);
        }
    }

    private void run(AdapterContext context, List<EventMaker> makers, double intervalNs, long madeBefore, long count) {
        long originNs = System.nanoTime();
        double dueNs = 0;
        long sent = madeBefore;
        try (Outlet outlet = context.openOutlet()) {
            while (sent < count && !stop.isRaised()) {
                long elapsedNs = System.nanoTime() - originNs;
                dueNs = Math.max(dueNs, elapsedNs - SECOND_NS);
                if (dueNs > elapsedNs) {
                    stop.sleep((long) (dueNs - elapsedNs));
                    continue;
                }
                int due = (int) Math.min(Math.min(MAX_BATCH, count - sent), 1 + (elapsedNs - dueNs) / intervalNs);
                sendBatch(outlet, makers, sent, due);
                sent += due;
                dueNs += due * intervalNs;
            }
        }
        context.describe("made " + sent + " events");
    }

    private static void sendBatch(Outlet outlet, List<EventMaker> makers, long sentBefore, int events) {
        outlet.begin(System.nanoTime());
        try {
            for (int i = 0; i < events; i++) {
                int type = (int) ((sentBefore + i) % makers.size());
                makers.get(type).fill(outlet.row(type));
                outlet.send();
            }
            outlet.reached(PLACE, sentBefore + events);
        } finally {
            outlet.end();
        }
    }

    @Override
    public void stop() throws IOException {
        stop.raise();
        StopSignal.join(thread);
    }
}

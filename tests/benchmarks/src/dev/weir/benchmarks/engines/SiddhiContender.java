package dev.weir.benchmarks.engines;

import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Pool;
import io.siddhi.core.SiddhiAppRuntime;
import io.siddhi.core.SiddhiManager;
import io.siddhi.core.event.ComplexEvent;
import io.siddhi.core.stream.input.InputHandler;
import io.siddhi.core.stream.output.StreamCallback;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Siddhi at its fastest: arrays made outside the timing, and callbacks that read results without copying them. */
public final class SiddhiContender implements Contender {
    private final SiddhiManager manager = new SiddhiManager();
    private final SiddhiAppRuntime runtime;
    private Feed feed = (index, timeMs, row) -> {};
    private Object[][] rows = {};
    private io.siddhi.core.event.Event[][] batches = {};
    private byte[] streams = {};
    private @Nullable InputHandler batchInput;

    private interface Feed {
        void send(int index, long timeMs, Object[] row) throws InterruptedException;
    }

    public SiddhiContender(String application) {
        runtime = manager.createSiddhiAppRuntime(application);
    }

    public SiddhiContender listen(String stream, Consumer<Object[]> listener) {
        runtime.addCallback(stream, new StreamCallback() {
            @Override
            public void receive(io.siddhi.core.event.Event[] events) {
                for (var event : events) {
                    listener.accept(event.getData());
                }
            }

            @Override
            public void receive(ComplexEvent first) {
                for (ComplexEvent event = first; event != null; event = event.getNext()) {
                    listener.accept(event.getOutputData());
                }
            }
        });
        return this;
    }

    /** Starts, and sends events one at a time to the streams with these names. */
    public SiddhiContender start(String... names) {
        runtime.start();
        InputHandler[] inputs = Stream.of(names).map(runtime::getInputHandler).toArray(InputHandler[]::new);
        feed = (index, timeMs, row) -> inputs[streams[index]].send(timeMs, row);
        return this;
    }

    /** Starts, and sends each event to the stream named by its first column: the sender routes, not the engine. */
    public SiddhiContender startRouted(List<String> keys) {
        runtime.start();
        var routes = new HashMap<Object, InputHandler>(4 * keys.size());
        keys.forEach(key -> routes.put(key, runtime.getInputHandler(key)));
        feed = (index, timeMs, row) ->
                Objects.requireNonNull(routes.get(row[0])).send(timeMs, row);
        return this;
    }

    /** Starts, and sends a whole chunk in each call. */
    public SiddhiContender startBatched(String name) {
        runtime.start();
        batchInput = runtime.getInputHandler(name);
        return this;
    }

    /** Sends each key as an event of one column, to fill a table. */
    public SiddhiContender preload(String stream, List<String> keys) {
        try {
            for (String key : keys) {
                runtime.getInputHandler(stream).send(new Object[] {key});
            }
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
        return this;
    }

    @Override
    public void prepare(Pool pool) {
        if (rows.length > 0) {
            restamp(pool);
            return;
        }
        Event[] events = pool.events();
        rows = Stream.of(events).map(Event::toArray).toArray(Object[][]::new);
        restamp(pool);
        streams = new byte[events.length];
        batches = new io.siddhi.core.event.Event[batchInput == null ? 0 : events.length / CHUNK][CHUNK];
        for (int i = 0; i < events.length; i++) {
            streams[i] = (byte) events[i].stream();
            if (batchInput != null) {
                batches[i / CHUNK][i % CHUNK] = new io.siddhi.core.event.Event(Pool.START_MS, rows[i]);
            }
        }
    }

    /** A timed event has its timestamp in its last column. Sharing the boxes leaves little garbage for the next lap. */
    private void restamp(Pool pool) {
        Long timeMs = 0L;
        for (int i = 0; pool.isTimed() && i < rows.length; i++) {
            if (timeMs != pool.timeMs(i)) {
                timeMs = pool.timeMs(i);
            }
            rows[i][rows[i].length - 1] = timeMs;
        }
    }

    @Override
    public void send(Pool pool, int from) {
        try {
            if (batchInput != null) {
                batchInput.send(batches[from / CHUNK]);
                return;
            }
            for (int i = from; i < from + CHUNK; i++) {
                feed.send(i, pool.timeMs(i), rows[i]);
            }
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    private static IllegalStateException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new IllegalStateException("Interrupted while sending", cause);
    }

    @Override
    public void close() {
        manager.shutdown();
    }
}

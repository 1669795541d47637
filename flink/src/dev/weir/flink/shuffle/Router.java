package dev.weir.flink.shuffle;

import dev.weir.cluster.Bytes;
import dev.weir.cluster.RowCodec;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;

/**
 * Gathers the events for one operator into a {@link Batch} for each key group. They would wait for the next watermark
 * there anyway, so waiting for it here delays nothing. It has no state: all is sent on before a checkpoint.
 */
@SuppressWarnings({"serial", "NullAway.Init"}) // Flink serialises an operator, and then opens it.
public final class Router extends AbstractStreamOperator<byte[]> implements OneInputStreamOperator<Event, byte[]> {
    private static final long serialVersionUID = 1L;
    private static final int FULL_BYTES = 16 << 10;

    private record Way(Route route, Keys keys, RowCodec codec) {}

    private final List<Inlet> inlets;
    private final List<Route> routes;
    private final int keyGroups;
    private transient Way[][] waysOfPort;
    private transient Bytes[] batches;
    private transient int[] keys;
    private transient Span span;
    private transient long announcedFirstMs;

    public Router(List<Inlet> inlets, List<Route> routes, int keyGroups) {
        this.inlets = List.copyOf(inlets);
        this.routes = List.copyOf(routes);
        this.keyGroups = keyGroups;
    }

    @Override
    public void open() {
        List<List<Way>> ways = new ArrayList<>();
        for (Route route : routes) {
            while (ways.size() <= route.port()) {
                ways.add(new ArrayList<>());
            }
            Inlet inlet = inlets.get(route.inlet());
            ways.get(route.port())
                    .add(new Way(
                            route,
                            new Keys(inlet.type(), route.key()),
                            new RowCodec(inlet.type(), getUserCodeClassloader())));
        }
        waysOfPort = ways.stream().map(some -> some.toArray(Way[]::new)).toArray(Way[][]::new);
        batches = new Bytes[keyGroups];
        for (int group = 0; group < keyGroups; group++) {
            batches[group] = new Bytes();
            Batch.begin(batches[group]);
        }
        keys = Keys.ofEachGroup(keyGroups);
        span = new Span();
        announcedFirstMs = span.firstMs();
    }

    @Override
    public void processElement(StreamRecord<Event> record) {
        Event event = record.getValue();
        span.include(event.stamp().timeMs());
        if (event.isTick() || event.port() >= waysOfPort.length) {
            return;
        }
        for (Way way : waysOfPort[event.port()]) {
            if (way.route().takes(event)) {
                int group = way.keys().groupOf(event, keyGroups);
                Bytes batch = batches[group];
                Batch.addEntry(batch, event.stamp(), way.route().inlet(), event.isRemoval(), way.codec(), event.row());
                if (batch.size() >= FULL_BYTES) {
                    send(group);
                }
            }
        }
    }

    @Override
    public void processWatermark(Watermark mark) throws Exception {
        flush(span.firstMs() != announcedFirstMs || mark.getTimestamp() == Long.MAX_VALUE);
        super.processWatermark(mark);
    }

    @Override
    public void processWatermarkStatus(WatermarkStatus status) throws Exception {
        flush(status.isIdle());
        super.processWatermarkStatus(status);
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) {
        flush(true);
    }

    /** @param toAll whether groups without events get a batch too, for the span in its header */
    private void flush(boolean toAll) {
        for (int group = 0; group < keyGroups; group++) {
            if (toAll || batches[group].size() > Batch.HEADER_BYTES) {
                send(group);
            }
        }
        if (toAll) {
            announcedFirstMs = span.firstMs();
        }
    }

    private void send(int group) {
        output.collect(new StreamRecord<>(Batch.finish(batches[group], keys[group], span)));
        Batch.begin(batches[group]);
    }
}

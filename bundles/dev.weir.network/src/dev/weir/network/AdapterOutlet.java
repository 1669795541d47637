package dev.weir.network;

import dev.weir.api.RowWriter;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.adapter.Receipt;
import dev.weir.latency.Station;
import org.jspecify.annotations.Nullable;

/** One adapter thread's way into whichever graph runs when its batch begins. */
final class AdapterOutlet implements Outlet {
    private final AdapterHost host;
    private final Passage passage;
    private final OutletRows rows;
    private @Nullable Graph graph;
    private Station source = new Station(0, "", "", false);
    private Exit[] exits = {};
    private QueueReceipt lastReceipt = QueueReceipt.DONE;
    private boolean admitted;
    private boolean turnedAway;

    /** The count of the site when the first batch since the last receipt began; -1 until then. */
    private long outputsCutOff = -1;

    private long startNs;

    AdapterOutlet(AdapterHost host) {
        this.host = host;
        this.passage = Passage.open(host.site());
        this.rows = new OutletRows(host.emittedTypes());
    }

    @Override
    public void begin(long readNs) {
        startNs = readNs;
        admitted = passage.begin(host.ticket(), readNs);
        if (outputsCutOff < 0) {
            outputsCutOff = host.site().outputsCutOff.get();
        }
        if (!admitted) {
            rows.bindToNothing();
        } else if (rows.bind(passage.graph())) {
            bind(passage.graph());
        }
    }

    private void bind(Graph running) {
        graph = running;
        Node node = running.node(host.name());
        source = node.station;
        exits = node.entrances().toArray(Exit[]::new);
    }

    @Override
    public RowWriter row(int index) {
        return rows.next(index);
    }

    @Override
    public void send() {
        if (admitted) {
            passage.start(source, startNs);
            exits[rows.currentType()].send(passage, rows.current());
        } else {
            turnedAway = true;
            host.countDrop();
        }
    }

    @Override
    public void reached(String place, long position) {}

    @Override
    public Receipt receipt() {
        if (turnedAway) {
            turnedAway = false;
            return QueueReceipt.refused(host.site());
        }
        if (graph != null) {
            lastReceipt = lastReceipt.next(graph);
        }
        long before = outputsCutOff;
        outputsCutOff = -1;
        return before < 0 ? lastReceipt : lastReceipt.unlessCutOff(host.site(), before);
    }

    @Override
    public void end() {
        if (admitted) {
            admitted = false;
            passage.end();
        }
    }

    @Override
    public void close() {
        end();
        passage.close();
    }
}

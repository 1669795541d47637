package dev.weir.network;

import dev.weir.api.RowWriter;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.adapter.Receipt;
import dev.weir.engine.Rows;
import dev.weir.latency.Station;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One adapter thread's way into whichever graph runs when its batch begins. */
final class AdapterOutlet implements Outlet {
    private final AdapterHost host;
    private final Passage passage;
    private @Nullable Graph graph;
    private Station source = new Station(0, "", "", false);
    private Exit[] exits = {};
    private RowWriter[] rows = {};
    private QueueReceipt lastReceipt = QueueReceipt.DONE;
    private boolean admitted;
    private boolean turnedAway;

    /** The count of the site when the first batch since the last receipt began; -1 until then. */
    private long outputsCutOff = -1;

    private long startNs;
    private int type;

    AdapterOutlet(AdapterHost host) {
        this.host = host;
        this.passage = Passage.open(host.site());
    }

    @Override
    public void begin(long readNs) {
        startNs = readNs;
        admitted = passage.begin(host.ticket(), readNs);
        if (outputsCutOff < 0) {
            outputsCutOff = host.site().outputsCutOff.get();
        }
        if (admitted && graph != passage.graph()) {
            bind(passage.graph());
        } else if (!admitted && rows.length == 0) {
            rows = host.emittedTypes().stream().map(Rows::writer).toArray(RowWriter[]::new);
        }
    }

    private void bind(Graph running) {
        graph = running;
        Node node = running.node(host.name());
        source = node.station;
        exits = node.entrances().toArray(Exit[]::new);
        rows = Arrays.stream(exits)
                .map(exit -> Rows.writer(exit.type(), running.release().classes()))
                .toArray(RowWriter[]::new);
    }

    @Override
    public RowWriter row(int index) {
        type = index;
        RowWriter row = rows[index];
        row.clear();
        return row;
    }

    @Override
    public void send() {
        if (admitted) {
            passage.start(source, startNs);
            exits[type].send(passage, rows[type]);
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

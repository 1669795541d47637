package dev.weir.network;

import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.adapter.Receipt;
import dev.weir.network.journal.Claim;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.EventBatch;
import java.util.function.BiConsumer;

/** One adapter thread's way into a durable application. Each batch becomes a record of the journal. */
final class JournalOutlet implements Outlet {
    private final AdapterHost host;
    private final Durability durability;
    private final Passage passage;
    private final OutletRows rows;
    private final EventBatch batch;
    private final BiConsumer<Row, String> onRefusal;

    /** What an output emits is in answer to a write, which may be what holds the backlog up. */
    private final boolean waitsForRoom;

    private Claim claim = new Claim();
    private Claim lastClaim = new Claim().seal();
    private boolean admitted;
    private long startNs;

    JournalOutlet(AdapterHost host, Durability durability) {
        this.host = host;
        this.durability = durability;
        passage = Passage.open(host.site());
        rows = new OutletRows(host.emittedTypes());
        batch = new EventBatch(host.name());
        onRefusal = host.site().faults.notJournaled(host.name()).andThen((event, reason) -> refuse(reason));
        waitsForRoom = host.receivedTypes().isEmpty();
    }

    private void refuse(String reason) {
        host.countDrop();
        claim.fail("An event cannot be journaled: " + reason);
    }

    @Override
    public void begin(long readNs) {
        startNs = readNs;
        if (waitsForRoom) {
            durability.awaitRoom(host::isStopping);
        }
        admitted = passage.begin(host.ticket(), readNs);
        if (admitted) {
            rows.bind(passage.graph());
        } else {
            rows.bindToNothing();
        }
    }

    @Override
    public RowWriter row(int index) {
        return rows.next(index);
    }

    @Override
    public void send() {
        if (!admitted) {
            claim.fail(host.site().hasStopped());
            host.countDrop();
            return;
        }
        try {
            batch.add(rows.current());
        } catch (IllegalArgumentException tooLarge) {
            onRefusal.accept(rows.current(), String.valueOf(tooLarge.getMessage()));
        }
    }

    @Override
    public void reached(String place, long position) {
        if (admitted) {
            batch.reached(place, position);
        }
    }

    @Override
    public void end() {
        if (admitted) {
            admitted = false;
            try {
                if (!batch.isEmpty()) {
                    Entry.Events events = batch.take(0, onRefusal);
                    host.positions().handedIn(events.positions(), claim);
                    durability.store.backlog().submit(events, startNs, claim);
                }
            } finally {
                passage.end();
            }
        }
    }

    @Override
    public Receipt receipt() {
        lastClaim = claim.sealAfter(lastClaim);
        claim = new Claim();
        return lastClaim;
    }

    @Override
    public void close() {
        end();
        passage.close();
    }
}

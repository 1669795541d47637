package dev.weir.network;

import dev.weir.engine.RuleException;
import dev.weir.journal.Journal;
import dev.weir.network.journal.Backlog;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.Ledger;
import java.io.IOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A deployment of a durable application, which is itself a record. The sequencer pauses between the last record of one
 * version and the first of the next, so a replay changes over at the same place. One thread.
 */
final class DurableHandover implements Handover, AutoCloseable {
    /** History is read while events still flow, until at most this many records are left for the pause. */
    private static final int RECORDS_IN_PAUSE = 256;

    private static final int MOST_ROUNDS = 10;

    private final Site site;
    private final Durability durability;
    private final @Nullable Player previous;
    private final Player next;
    private @Nullable Backfill backfill;
    private long fillFrom = Entry.Deployed.NOT_FILLED;
    private boolean committed;

    /** The very version that has been recovered simply goes on, and needs no record. */
    DurableHandover(Site site, Durability durability, Version version) {
        this.site = site;
        this.durability = durability;
        previous = durability.sequencer.player();
        next = previous != null && previous.version() == version && !site.isDeployed()
                ? previous
                : new Player(site, version, System.currentTimeMillis());
        failLookupsWhenCutOff(true);
    }

    private void failLookupsWhenCutOff(boolean fails) {
        if (previous != null) {
            previous.lookups().failWhenCutOff(fails);
        }
    }

    Graph graph() {
        return next.graph();
    }

    /** Has the statements that start afresh begin with what they would hold, had they run since this time. */
    void fillFrom(long timeMs) {
        try {
            readHistory(timeMs);
        } catch (IOException | Unanswered e) {
            throw cannotRead(e);
        }
    }

    private static NetworkException cannotRead(Throwable cause) {
        return new NetworkException("Cannot fill from the history: " + cause.getMessage());
    }

    private void readHistory(long timeMs) throws IOException {
        Journal journal = durability.store.journal();
        if (previous == null) {
            throw new NetworkException("'" + site.name + "' has no history to fill from, for it has not been durable.");
        }
        durability.checkpoints.keepForBackfill(journal.first());
        long from = journal.numberAt(timeMs);
        if (from == journal.first()
                && (from > 0 || durability.ledger.inherits())
                && durability.store.timeOf(from) > timeMs) {
            site.faults.warn("The journal goes back only to " + Instant.ofEpochMilli(durability.store.timeOf(from))
                    + ", so the back-fill starts there.");
        }
        if (from < journal.synced()) {
            fillFrom = from;
            Backfill running =
                    new Backfill(site, durability.store, next.version(), from, durability.store.timeOf(from));
            backfill = running;
            for (int round = 0; round < MOST_ROUNDS && journal.synced() - running.next() > RECORDS_IN_PAUSE; round++) {
                running.playUpTo(journal.synced());
            }
        }
    }

    @Override
    public StateChanges transfer() {
        if (next == previous) {
            pause();
            return StateChanges.allKept(next.graph());
        }
        if (previous != null && !site.gate.isSuspended()) {
            // New statements start at the time of the state that they join, which should be now.
            durability.perform(new Entry.Clock());
        }
        pause();
        StateChanges changes = StateTransfer.run(stateBefore(), next.graph());
        if (backfill != null) {
            try {
                backfill.playUpTo(durability.store.journal().synced());
            } catch (IOException | Unanswered e) {
                throw cannotRead(e);
            }
            changes.filled().addAll(backfill.fill(next.graph()));
        }
        return changes;
    }

    private @Nullable Graph stateBefore() {
        return previous != null ? previous.graph() : site.isDeployed() ? site.graph() : null;
    }

    private void pause() {
        long deadlineNs = System.nanoTime() + Waiting.PATIENCE.toNanos();
        while (System.nanoTime() - deadlineNs < 0
                && durability.awaitBacklog()
                && durability.sequencer.pause(Waiting.PATIENCE)) {
            if (durability.isDrained()) {
                return;
            }
            durability.sequencer.resume();
        }
        durability.refuseIfUnable();
        throw new NetworkException(Changeover.NOT_DRAINED);
    }

    @Override
    public void commit() {
        try {
            if (next != previous) {
                record();
            }
            committed = true;
        } catch (IOException e) {
            throw new JournalException(String.valueOf(e.getMessage()));
        } catch (RuleException e) {
            throw new NetworkException(e.getMessage() + " To start without the state, undeploy first.");
        }
    }

    private void record() throws IOException {
        Backlog backlog = durability.store.backlog();
        Ledger ledger = durability.ledger;
        boolean inherits = previous == null && site.isDeployed();
        Entry.Deployed deployed =
                new Entry.Deployed(ledger.journalId(), next.version().number(), next.startMs(), fillFrom, inherits);
        if (previous != null) {
            backlog.note(ledger.delivered());
            previous.lookups().release();
        }
        ledger.enter(backlog.noteNow(deployed), next.startMs(), deployed);
        next.graph().partitions().forEach(Partition::arm);
        durability.sequencer.changeTo(next);
        if (inherits) {
            durability.checkpoints.snapshot();
        }
    }

    @Override
    public void end() {
        if (committed) {
            next.lookups().release();
            next.deliveries().goLive(durability.ledger, durability.store.backlog(), site.faults);
        }
        durability.sequencer.resume();
        durability.store.backlog().wake();
    }

    @Override
    public void close() {
        failLookupsWhenCutOff(false);
        try {
            if (backfill != null) {
                backfill.close();
            }
            if (committed) {
                durability.retainAs(next.version().release().plan().settings());
            }
        } catch (IOException e) {
            site.faults.warn("After the deployment: " + e.getMessage());
        }
        if (committed && previous != null) {
            // A recovery would otherwise have to compile the old version, and to fill again.
            durability.checkpoints.snapshotSoon();
        }
        durability.checkpoints.keepForBackfill(Long.MAX_VALUE);
    }
}

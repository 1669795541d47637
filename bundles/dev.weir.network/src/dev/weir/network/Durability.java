package dev.weir.network;

import dev.weir.api.Row;
import dev.weir.api.admin.JournalStatus;
import dev.weir.journal.Journal;
import dev.weir.journal.Retention;
import dev.weir.network.journal.Backlog;
import dev.weir.network.journal.Claim;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.EventBatch;
import dev.weir.network.journal.Ledger;
import dev.weir.network.journal.Store;
import dev.weir.plan.network.NetworkSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * What makes an application durable. Every input is handed in as a record, which is first put on disk and then
 * processed by the {@link Sequencer}. Thread-safe.
 */
final class Durability {
    private static final Retention DEFAULT_RETENTION = new Retention(TimeUnit.DAYS.toMillis(7), 10L << 30);

    final Store store;
    final Ledger ledger;
    final Sequencer sequencer;
    final Checkpoints checkpoints;
    private final Site site;
    private final long replayedRecords;
    private final long recoveryMs;

    private Durability(Site site, Store store, Recovery.Result recovered) {
        this.site = site;
        this.store = store;
        ledger = recovered.ledger();
        replayedRecords = recovered.records();
        recoveryMs = recovered.durationMs();
        sequencer = new Sequencer(site, store, ledger, recovered.player());
        checkpoints = new Checkpoints(site, store, ledger, sequencer, recovered.from());
    }

    /** Opens a journal or starts one, and recovers what it holds. No adapter and no POJO runs yet. */
    static Durability open(Site site, Archive archive) {
        try {
            Store store = new Store(
                    archive.disk(),
                    archive.folder(),
                    site.hasStopped(),
                    site.faults::warn,
                    work -> site.startThread("journal", "scribe", work));
            try {
                return new Durability(site, store, new Recovery(site, archive, store).run());
            } catch (IOException | RuntimeException | Error e) {
                store.close();
                throw e;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new NetworkException("Cannot open the journal: " + e.getMessage());
        } catch (Unanswered e) {
            throw new NetworkException("Cannot recover: " + e.getMessage());
        }
    }

    void retainAs(NetworkSettings settings) throws IOException {
        store.journal()
                .setRetention(new Retention(
                        settings.keepForMs() > 0 ? settings.keepForMs() : DEFAULT_RETENTION.maxAgeMs(),
                        settings.keepAtMostBytes() > 0 ? settings.keepAtMostBytes() : DEFAULT_RETENTION.maxBytes()));
        checkpoints.releaseOldRecords();
    }

    /** Why events cannot be taken at the moment. */
    Optional<String> refusal() {
        return Optional.ofNullable(sequencer.failure()).or(store::refusal);
    }

    /** Holds a source back while too much waits. The sequencer is never held, since it is what makes room. */
    void awaitRoom(BooleanSupplier hurried) {
        if (!sequencer.isCurrentThread()) {
            store.backlog().awaitRoom(hurried);
        }
    }

    /** Hands in a record. Unless no deployment can be under way, do so from inside the gate. */
    Claim submit(Entry entry) {
        return store.backlog().submit(entry);
    }

    /** The same, for one event that a POJO emits from a thread of its own. */
    void submit(String pojo, Row event) {
        EventBatch batch = new EventBatch(pojo);
        batch.add(event);
        submit(batch.take(0, site.faults.notJournaled(pojo)));
    }

    /** Hands in a record, and waits for it to be processed. */
    void perform(Entry entry) {
        refuseIfUnable();
        try {
            if (!submit(entry).await(Waiting.PATIENCE)) {
                throw new NetworkException("The request is queued, but '" + site.name + "' is held up by a POJO or an"
                        + " output. It takes effect when that lets go.");
            }
        } catch (IOException e) {
            throw new JournalException(String.valueOf(e.getMessage()));
        }
    }

    void refuseIfUnable() {
        refusal().ifPresent(reason -> {
            throw new JournalException(reason);
        });
    }

    boolean isDrained() {
        // In this order: a record that is finished between the two reads can only make them differ.
        long finished = store.backlog().finished();
        return finished == store.backlog().submitted();
    }

    /** Waits for the records that have been handed in by now, for as long as they move. */
    boolean awaitBacklog() {
        Backlog backlog = store.backlog();
        long submitted = backlog.submitted();
        for (long seen = backlog.finished(); seen < submitted; seen = backlog.finished()) {
            long before = seen;
            if (!Waiting.until(() -> backlog.finished() > before || refusal().isPresent(), Waiting.PATIENCE)
                    || refusal().isPresent()) {
                return false;
            }
        }
        return true;
    }

    /** The versions that replaying all that is kept would run. */
    Set<Integer> versionsNeeded() {
        return ledger.versionsFrom(store.journal().first());
    }

    JournalStatus status() {
        Map<String, Long> sequences = new TreeMap<>();
        ledger.sinks().forEach(sink -> sequences.put(sink, ledger.outbox(sink).last()));
        Journal journal = store.journal();
        return new JournalStatus(
                ledger.journalId(),
                journal.sizeBytes(),
                journal.first(),
                journal.synced(),
                store.refusal().orElse(null),
                sequences,
                checkpoints.status(),
                replayedRecords,
                recoveryMs);
    }

    /** @param ran false if the application never started, and so has nothing to add to its snapshots */
    void close(boolean ran) {
        sequencer.stop();
        checkpoints.stop(ran);
        try {
            store.close();
        } catch (IOException e) {
            site.faults.warn("While closing the journal: " + e.getMessage());
        }
    }
}

package dev.weir.network;

import dev.weir.network.journal.Answers;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.Ledger;
import dev.weir.network.journal.Store;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Plays records that are on disk as the application did, with each version in its turn. Nothing is delivered. */
final class Rerun {
    private final Site site;
    private final Archive archive;
    private final Store store;
    private final Answers answers;
    private final @Nullable Ledger ledger;
    private @Nullable Player player;

    /** @param ledger takes the records and the output into account; null if only the state is wanted */
    Rerun(Site site, Archive archive, Store store, Answers answers, @Nullable Ledger ledger) {
        this.site = site;
        this.archive = archive;
        this.store = store;
        this.answers = answers;
        this.ledger = ledger;
    }

    /**
     * Returns the player of the last version, or null if none was deployed.
     *
     * @param first the player as it was before the first record; null if that is the journal's first
     */
    @Nullable
    Player play(@Nullable Player first, long from, long to) throws IOException {
        if (first != null) {
            changeTo(first);
        }
        try (Passage passage = Passage.open(site)) {
            store.history().readEntries(from, to, (number, timeMs, entry) -> {
                if (entry instanceof Entry.Deployed deployed) {
                    changeTo(deploy(number, deployed));
                } else if (player != null) {
                    answers.moveTo(number);
                    play(player, passage, timeMs, entry);
                }
                if (ledger != null) {
                    ledger.enter(number, timeMs, entry);
                }
            });
        } finally {
            releaseLookups();
        }
        return player;
    }

    private static void play(Player current, Passage passage, long timeMs, Entry entry) {
        long nowNs = System.nanoTime();
        passage.beginInside(current.graph(), nowNs);
        try {
            current.play(passage, timeMs, entry, nowNs);
        } finally {
            passage.end();
        }
    }

    private Player deploy(long number, Entry.Deployed deployed) throws IOException {
        Version version = archive.open(deployed.version());
        Player next = new Player(site, version, deployed.startMs());
        StateTransfer.run(player == null ? null : player.graph(), next.graph());
        if (deployed.fillFrom() != Entry.Deployed.NOT_FILLED) {
            long from = Math.max(deployed.fillFrom(), store.journal().first());
            try (Backfill backfill = new Backfill(site, store, version, from, store.timeOf(from))) {
                backfill.playUpTo(number);
                backfill.fill(next.graph());
            }
        }
        next.graph().partitions().forEach(Partition::arm);
        return next;
    }

    private void changeTo(Player next) {
        releaseLookups();
        player = next;
        next.lookups().use(answers);
        if (ledger != null) {
            next.deliveries().connect(ledger);
        }
    }

    private void releaseLookups() {
        if (player != null) {
            player.lookups().release();
        }
    }
}

package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.RuleException;
import dev.weir.journal.DamagedException;
import dev.weir.journal.Journal;
import dev.weir.journal.Snapshot;
import dev.weir.network.journal.Answers;
import dev.weir.network.journal.Ledger;
import dev.weir.network.journal.SavedState;
import dev.weir.network.journal.Store;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Brings a durable application back to where its journal ends: from the newest sound snapshot, and the records after it. */
final class Recovery {
    private final Site site;
    private final Archive archive;
    private final Store store;
    private final Journal journal;

    /**
     * @param player null if the journal has no deployment yet
     * @param from the first record that was replayed
     */
    record Result(Ledger ledger, @Nullable Player player, long from, long records, long durationMs) {}

    Recovery(Site site, Archive archive, Store store) {
        this.site = site;
        this.archive = archive;
        this.store = store;
        journal = store.journal();
    }

    Result run() throws IOException {
        long startNs = System.nanoTime();
        long end = journal.synced();
        if (journal.trimmedBytes() > 0) {
            site.faults.warn("The journal ended in %d bytes of an unfinished write, which were never acknowledged and"
                            .formatted(journal.trimmedBytes())
                    + " have been trimmed.");
        }
        Snapshot snapshot = newestSnapshot(end);
        long from = snapshot == null ? 0 : snapshot.number();
        Ledger ledger = new Ledger();
        Player player = null;
        if (snapshot != null) {
            SavedState saved = SavedState.read(snapshot);
            Version version = archive.open(saved.version());
            ledger = Ledger.load(saved.ledger(), version.release().classes());
            player = restore(snapshot, saved, version, ledger);
        }
        try (Answers answers = new Answers(journal, store.backlog()::note)) {
            player = new Rerun(site, archive, store, answers, ledger).play(player, from, end);
        }
        if (snapshot == null && ledger.inherits()) {
            checkInheritance(player);
        }
        return new Result(ledger, player, from, end - from, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNs));
    }

    private @Nullable Snapshot newestSnapshot(long end) throws IOException {
        List<DamagedException> damage = new ArrayList<>();
        Snapshot snapshot = store.snapshots().newest(damage::add).orElse(null);
        String damaged = damage.stream().map(each -> each.getMessage() + " ").collect(Collectors.joining());
        if (snapshot != null && snapshot.number() > end) {
            throw new IOException(("%s is from record %d, but the journal ends at %d. Restore both from one backup, or"
                            + " remove the snapshot to go on without the records in between.")
                    .formatted(snapshot.file(), snapshot.number(), end));
        }
        if ((snapshot == null ? 0 : snapshot.number()) < journal.first()) {
            throw new IOException(damaged
                    + "No snapshot reaches record %d, where the journal in %s begins."
                            .formatted(journal.first(), archive.folder())
                    + " Restore the folder from a backup, or undeploy to start without its state.");
        }
        if (!damage.isEmpty()) {
            site.faults.warn(damaged + "For now, " + (snapshot == null ? "the whole journal" : "an older snapshot")
                    + " takes its place, and nothing is lost.");
        }
        return snapshot;
    }

    /** The state from before the journal is in the first snapshot, which is written before any event comes in. */
    private void checkInheritance(@Nullable Player player) throws IOException {
        if (player != null && !store.snapshots().numbers().isEmpty()) {
            throw new IOException("No sound snapshot in " + archive.folder() + " has the state from before the"
                    + " application became durable. Restore one from a backup, or remove them all to do without it.");
        }
        site.faults.warn("There is no snapshot, so the state from before the application became durable is gone.");
    }

    private Player restore(Snapshot snapshot, SavedState saved, Version version, Ledger ledger) throws IOException {
        Player player = new Player(site, version, snapshot.timeMs());
        String loss;
        try {
            Set<String> lost = GraphState.restore(player.graph(), saved.processors());
            if (lost.isEmpty()) {
                return player;
            }
            loss = "This release plans the state of " + String.join(", ", lost) + " differently";
        } catch (IllegalArgumentException | RuleException e) {
            player = new Player(site, version, snapshot.timeMs());
            loss = "This release cannot use the state in " + snapshot.file() + " (" + e.getMessage() + ")";
        }
        Graph rebuilt = rebuild(ledger, snapshot.number()).graph();
        if (journal.first() == 0 && !ledger.inherits()) {
            player = new Player(site, version, snapshot.timeMs());
            GraphState.fill(player.graph(), rebuilt);
            site.faults.warn(loss + ", so it has been rebuilt from the whole journal.");
        } else {
            Set<String> filled = GraphState.fill(player.graph(), rebuilt);
            site.faults.warn(
                    loss + ". The journal goes back only to " + Instant.ofEpochMilli(store.timeOf(journal.first()))
                            + ", so what it held from before then is gone. Rebuilt from the journal: "
                            + (filled.isEmpty() ? "nothing" : String.join(", ", filled)) + ".");
        }
        GraphState.restoreSwitches(player.graph(), saved.processors());
        return player;
    }

    /** Replays all the records that are kept, up to a snapshot's. */
    private Player rebuild(Ledger ledger, long end) throws IOException {
        long from = journal.first();
        Player first = from == 0 ? null : new Player(site, archive.open(ledger.versionAt(from)), store.timeOf(from));
        try (Answers answers = new Answers(journal, answer -> {})) {
            return requireNonNull(new Rerun(site, archive, store, answers, null).play(first, from, end));
        }
    }
}

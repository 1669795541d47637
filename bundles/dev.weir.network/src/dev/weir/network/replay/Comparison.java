package dev.weir.network.replay;

import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.api.admin.ReplayedAlert;
import dev.weir.api.admin.ReplayedAlert.Change;
import dev.weir.network.replay.Pairing.Output;
import dev.weir.network.replay.Pairing.Pair;
import dev.weir.plan.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Matches the alerts of the deployed rules with those of the new ones. An alert waits for its match until the other
 * side's clock has passed its time, so memory follows the differences of one moment and not the history. One thread.
 */
final class Comparison {
    /** Past this the oldest waits no longer, as when a partition's event time stands still. */
    private static final int MAX_WAITING = 100_000;

    private final ReplayOptions options;
    private final List<Tally> tallies = new ArrayList<>();
    private final SequencedMap<Alert, Waiting> waiting = new LinkedHashMap<>();
    /** The latest rows of the deployed rules. Most meet their like within the same event, and so need never wait. */
    private final Queue<Fresh> fresh = new ArrayDeque<>();

    private final Queue<ReplayedAlert> found = new ArrayDeque<>();
    private int rowsWaiting;
    private long listed;
    private boolean started;

    /** A statement's alerts so far. */
    static final class Tally {
        private final Pair pair;
        private final long[] counts = new long[Change.values().length];

        private Tally(Pair pair) {
            this.pair = pair;
        }

        private ReplayReport.Counts report() {
            Output proposed = pair.proposed();
            Statement.Location place = proposed == null
                    ? new Statement.Location("", 0)
                    : proposed.statement().location();
            return new ReplayReport.Counts(
                    pair.label(),
                    place.file(),
                    place.line(),
                    counts[Change.STAYS.ordinal()],
                    counts[Change.APPEARS.ordinal()],
                    counts[Change.VANISHES.ordinal()]);
        }
    }

    /**
     * One statement of one side.
     *
     * @param unmatched what becomes of an alert that the other side does not put out
     */
    private record Side(Tally tally, Change unmatched, ComparedColumns columns, LongSupplier otherClockMs) {}

    private record Fresh(Side side, boolean removal, long timeMs, Row row) {}

    /** The rows of one side that are all the same alert. */
    private record Waiting(Side side, Queue<Row> rows) {}

    Comparison(ReplayOptions options) {
        this.options = options;
    }

    /** Listens to both statements. They are compared in the columns that both have. */
    void watch(Pair pair, OfflineNetwork deployed, OfflineNetwork proposed, Notes notes) {
        Tally tally = new Tally(pair);
        tallies.add(tally);
        Output before = pair.deployed();
        Output after = pair.proposed();
        List<String> shared = before == null || after == null
                ? pair.outputs().findFirst().orElseThrow().columns()
                : after.columns().stream().filter(before.columns()::contains).toList();
        if (pair.outputs().anyMatch(output -> output.columns().size() > shared.size())) {
            notes.add("The columns of '%s' have changed, so its alerts are compared by %s."
                    .formatted(pair.label(), shared.isEmpty() ? "time alone" : "time, " + String.join(", ", shared)));
        }
        if (before != null) {
            LongSupplier other = after == null ? () -> Long.MAX_VALUE : proposed.processor(after.processor())::clockMs;
            listen(
                    deployed,
                    before,
                    new Side(tally, Change.VANISHES, new ComparedColumns(before.type(), shared), other));
        }
        if (after != null) {
            LongSupplier other =
                    before == null ? () -> Long.MAX_VALUE : deployed.processor(before.processor())::clockMs;
            listen(proposed, after, new Side(tally, Change.APPEARS, new ComparedColumns(after.type(), shared), other));
        }
    }

    private void listen(OfflineNetwork network, Output output, Side side) {
        network.processor(output.processor()).listen(output.statement().name(), engine -> new RowListener() {
            @Override
            public void onInsert(Row row) {
                take(side, false, engine.nowMs(), row);
            }

            @Override
            public void onRemove(Row row) {
                take(side, true, engine.nowMs(), row);
            }
        });
    }

    /** Ends the warm-up, whose alerts are ignored. */
    void start() {
        started = true;
    }

    private void take(Side side, boolean removal, long timeMs, Row row) {
        if (!started) {
            return;
        }
        if (side.unmatched() == Change.VANISHES && !options.listsAll()) {
            fresh.add(new Fresh(side, removal, timeMs, row.retain()));
        } else if (isOldestFresh(side, removal, timeMs, row)) {
            fresh.remove();
            side.tally().counts[Change.STAYS.ordinal()]++;
        } else {
            matchFresh();
            match(side, removal, timeMs, row);
        }
    }

    private boolean isOldestFresh(Side side, boolean removal, long timeMs, Row row) {
        Fresh oldest = fresh.peek();
        return oldest != null
                && oldest.side().tally() == side.tally()
                && oldest.removal() == removal
                && oldest.timeMs() == timeMs
                && side.columns().areIdentical(row, oldest.side().columns(), oldest.row());
    }

    private void matchFresh() {
        for (Fresh next = fresh.poll(); next != null; next = fresh.poll()) {
            match(next.side(), next.removal(), next.timeMs(), next.row());
        }
    }

    /** Pairs a row with one of the other side's that waits, or else has it wait. */
    private void match(Side side, boolean removal, long timeMs, Row row) {
        Alert alert =
                new Alert(side.tally(), removal, timeMs, row, side.columns().places());
        Waiting same = waiting.computeIfAbsent(alert, key -> new Waiting(side, new ArrayDeque<>(1)));
        if (same.side() == side) {
            same.rows().add(row.retain());
            rowsWaiting++;
            return;
        }
        Row match = same.rows().remove();
        rowsWaiting--;
        if (same.rows().isEmpty()) {
            waiting.remove(alert);
        }
        if (options.listsAll()) {
            decideThosePassed();
        }
        decide(alert, Change.STAYS, side.unmatched() == Change.APPEARS ? row : match);
    }

    /** Hands over the alerts whose fate is now known. Call it between events. */
    void settle(Consumer<ReplayedAlert> receiver) {
        matchFresh();
        decideThosePassed();
        while (!found.isEmpty()) {
            receiver.accept(found.remove());
        }
    }

    /** Hands over all that are left, since no more will come. */
    void finish(Consumer<ReplayedAlert> receiver) {
        matchFresh();
        while (!waiting.isEmpty()) {
            decideOldest();
        }
        settle(receiver);
    }

    private void decideThosePassed() {
        while (!waiting.isEmpty() && (rowsWaiting > MAX_WAITING || hasPassed(waiting.firstEntry()))) {
            decideOldest();
        }
    }

    private static boolean hasPassed(Map.Entry<Alert, Waiting> entry) {
        return entry.getKey().timeMs < entry.getValue().side().otherClockMs().getAsLong();
    }

    private void decideOldest() {
        Map.Entry<Alert, Waiting> oldest = waiting.pollFirstEntry();
        Waiting alone = oldest.getValue();
        rowsWaiting -= alone.rows().size();
        alone.rows().forEach(row -> decide(oldest.getKey(), alone.side().unmatched(), row));
    }

    private void decide(Alert alert, Change change, Row row) {
        alert.statement.counts[change.ordinal()]++;
        if ((change != Change.STAYS || options.listsAll()) && listed < options.limit()) {
            listed++;
            String stream = alert.removal ? "remove" : "insert";
            found.add(new ReplayedAlert(change, alert.statement.pair.label(), stream, alert.timeMs, row.toMap()));
        }
    }

    /** Of the statements that have put out any alert. */
    List<ReplayReport.Counts> counts() {
        return tallies.stream()
                .map(Tally::report)
                .filter(counts -> counts.stay() > 0 || counts.differs())
                .toList();
    }
}

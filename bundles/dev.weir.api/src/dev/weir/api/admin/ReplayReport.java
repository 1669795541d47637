package dev.weir.api.admin;

import java.util.List;
import java.util.Locale;

/**
 * How far a replay has come, and what it has found. Times are the journal's, in epoch milliseconds.
 *
 * @param startMs where the warm-up begins
 * @param events how many lay in the stretch, as opposed to the warm-up
 * @param tookMs by the wall clock, without compiling
 * @param statements those that have put out any alert
 * @param notes what makes the result less than certain
 */
public record ReplayReport(
        boolean done,
        long startMs,
        long fromMs,
        long toMs,
        long reachedMs,
        long warmUpEvents,
        long events,
        long tookMs,
        List<Counts> statements,
        List<String> notes) {

    /**
     * One statement's alerts.
     *
     * @param file where the statement stands in the new rules; empty if they do not have it
     */
    public record Counts(String statement, String file, int line, long stay, long appear, long vanish) {
        public static Counts sum(String label, List<Counts> statements) {
            return new Counts(
                    label,
                    "",
                    0,
                    statements.stream().mapToLong(Counts::stay).sum(),
                    statements.stream().mapToLong(Counts::appear).sum(),
                    statements.stream().mapToLong(Counts::vanish).sum());
        }

        public long deployed() {
            return stay + vanish;
        }

        public long proposed() {
            return stay + appear;
        }

        public boolean differs() {
            return appear + vanish > 0;
        }
    }

    /** All the statements together. */
    public Counts total() {
        return Counts.sum("total", statements);
    }

    /** Such as "2 alerts appear, 0 vanish, 1,200 stay". */
    public String outcome() {
        Counts total = total();
        return String.format(
                Locale.ROOT,
                "%,d %s, %,d %s, %,d %s",
                total.appear,
                total.appear == 1 ? "alert appears" : "alerts appear",
                total.vanish,
                total.vanish == 1 ? "vanishes" : "vanish",
                total.stay,
                total.stay == 1 ? "stays" : "stay");
    }

    public boolean warmsUp() {
        return !done && reachedMs < fromMs;
    }

    /** From 0 to 100, through the warm-up and the stretch together. */
    public int percent() {
        return done ? 100 : (int) (100.0 * (reachedMs - startMs) / Math.max(1, toMs - startMs));
    }
}

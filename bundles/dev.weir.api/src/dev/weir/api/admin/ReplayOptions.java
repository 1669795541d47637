package dev.weir.api.admin;

import java.util.List;

/**
 * What to replay, and how. Times are those at which the events reached the journal, in epoch milliseconds; a negative
 * one is so long before the server's present.
 *
 * @param toMs is left out
 * @param warmUpMs how much of the history before the stretch fills the rules' state first
 * @param pace 1 for the recorded pace, 10 for ten times that, or {@link #FLAT_OUT}
 * @param only the statements to compare; if there are none, the output of every processor
 * @param listsAll whether the alerts that stay are listed too
 * @param limit how many alerts are listed. All are counted
 */
public record ReplayOptions(
        long fromMs, long toMs, long warmUpMs, double pace, List<String> only, boolean listsAll, long limit) {
    public static final double FLAT_OUT = 0;

    /** The other paces, for a message. */
    public static final String PACES = "0.01 to 1000000";

    /** Every difference in all the history that is kept, as fast as possible. */
    public static final ReplayOptions DEFAULT =
            new ReplayOptions(0, Long.MAX_VALUE, Long.MAX_VALUE, FLAT_OUT, List.of(), false, Long.MAX_VALUE);

    public ReplayOptions {
        only = List.copyOf(only);
    }

    public static boolean isPace(double pace) {
        return pace == FLAT_OUT || pace >= 0.01 && pace <= 1e6;
    }

    public ReplayOptions between(long newFromMs, long newToMs) {
        return new ReplayOptions(newFromMs, newToMs, warmUpMs, pace, only, listsAll, limit);
    }

    public ReplayOptions withWarmUp(long newWarmUpMs) {
        return new ReplayOptions(fromMs, toMs, newWarmUpMs, pace, only, listsAll, limit);
    }

    public ReplayOptions withPace(double newPace) {
        return new ReplayOptions(fromMs, toMs, warmUpMs, newPace, only, listsAll, limit);
    }

    public ReplayOptions withOnly(List<String> statements) {
        return new ReplayOptions(fromMs, toMs, warmUpMs, pace, statements, listsAll, limit);
    }

    public ReplayOptions listing(boolean all, long atMost) {
        return new ReplayOptions(fromMs, toMs, warmUpMs, pace, only, all, atMost);
    }
}

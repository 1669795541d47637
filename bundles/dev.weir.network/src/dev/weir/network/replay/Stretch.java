package dev.weir.network.replay;

import dev.weir.api.admin.ReplayOptions;
import dev.weir.journal.Journal;
import dev.weir.journal.JournalReader;
import dev.weir.network.NetworkException;
import dev.weir.network.journal.Entry;
import java.io.IOException;
import java.time.Instant;

/**
 * The part of a journal that a replay reads.
 *
 * @param first the number of the warm-up's first record
 * @param end the number after the last record
 * @param startMs when the rules start
 * @param fromMs when their alerts begin to count
 * @param toMs the first moment that is left out
 */
record Stretch(long first, long end, long startMs, long fromMs, long toMs) {
    /** @throws NetworkException if the journal has nothing of what is asked for */
    static Stretch of(Journal journal, ReplayOptions options, long nowMs, Notes notes) throws IOException {
        long wantedFromMs = absolute(options.fromMs(), nowMs);
        long wantedToMs = absolute(options.toMs(), nowMs);
        long end = journal.synced();
        long presentMs = Math.max(nowMs, journal.lastTimeMs());
        if (wantedFromMs >= wantedToMs) {
            throw new NetworkException("The stretch ends at %s, which is not after its start at %s."
                    .formatted(shown(wantedToMs), shown(wantedFromMs)));
        }
        Beginning kept = Beginning.of(journal, presentMs);
        if (wantedFromMs > presentMs || wantedToMs <= kept.timeMs()) {
            throw new NetworkException("There is no history in that stretch. What is kept runs from %s to %s."
                    .formatted(shown(kept.timeMs()), shown(presentMs)));
        }
        long fromMs = Math.max(wantedFromMs, kept.timeMs());
        long toMs = Math.min(wantedToMs, presentMs + 1);
        long startMs = fromMs - Math.min(options.warmUpMs(), fromMs - kept.timeMs());
        boolean readsOldest = startMs == kept.timeMs();
        if (readsOldest && !kept.isComplete()) {
            notes.add("The journal begins at %s. What the rules held from before then is missing on both sides."
                    .formatted(shown(kept.timeMs())));
        }
        long first = readsOldest ? kept.number() : journal.numberAt(startMs);
        return new Stretch(first, Math.min(end, journal.numberAt(toMs)), startMs, fromMs, toMs);
    }

    private static long absolute(long timeMs, long nowMs) {
        return timeMs < 0 ? Math.max(0, nowMs + timeMs) : timeMs;
    }

    private static Instant shown(long timeMs) {
        return Instant.ofEpochMilli(timeMs);
    }

    /** @param isComplete whether the application had no state before it */
    private record Beginning(long number, long timeMs, boolean isComplete) {
        static Beginning of(Journal journal, long nowMs) throws IOException {
            long number = journal.first();
            try (JournalReader oldest = journal.read(number)) {
                if (!oldest.next()) {
                    return new Beginning(number, nowMs, number == 0);
                }
                return number == 0 && Entry.decode(oldest.payload()) instanceof Entry.Deployed deployed
                        ? new Beginning(0, Math.min(deployed.startMs(), oldest.timeMs()), !deployed.inherits())
                        : new Beginning(number, oldest.timeMs(), number == 0);
            }
        }
    }
}

package dev.weir.network;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells whose state is still growing, by comparing the rows held now with those of an earlier look. Thread-safe. */
final class Growth {
    /** The earlier look is the first one, until there is one between this and twice this long ago. */
    private static final long PERIOD_NS = TimeUnit.SECONDS.toNanos(10);

    /** A full time window wavers with the rate, which is not growth. */
    private static final double MARGIN = 1.02;

    private @Nullable Map<String, Long> earlier;
    private Map<String, Long> later = Map.of();
    private long laterNs;

    synchronized Set<String> growing(Map<String, Long> rowsHeld, long nowNs) {
        if (earlier == null || nowNs - laterNs >= PERIOD_NS) {
            earlier = earlier == null ? rowsHeld : later;
            later = rowsHeld;
            laterNs = nowNs;
        }
        Map<String, Long> before = earlier;
        return rowsHeld.entrySet().stream()
                .filter(now -> now.getValue() > MARGIN * before.getOrDefault(now.getKey(), now.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }
}

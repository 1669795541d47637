package dev.weir.ui.designer.paint;

import dev.weir.ide.design.LinkId;
import java.util.Map;
import java.util.OptionalDouble;

/** What a running application adds to its diagram. */
public record Readings(Map<String, Gauge> nodes, Map<LinkId, Double> eventsPerSecond) {
    public static final Readings NONE = new Readings(Map.of(), Map.of());

    /**
     * @param text the line under the node
     * @param alarming whether it tells of errors, drops or a broken budget
     * @param fill how full a queued channel is, from 0 to 1
     */
    public record Gauge(String text, boolean alarming, OptionalDouble fill) {}
}

package dev.weir.latency;

import dev.weir.api.Row;
import dev.weir.api.probe.EpochClock;
import dev.weir.latency.report.Cause;
import dev.weir.latency.report.Hop;
import dev.weir.latency.report.Trace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A trace in the making. It is taken cheaply on the event's thread, and completed later on another. */
final class Capture {
    private static final int MAX_VALUE_LENGTH = 200;

    private final String from;
    private final String to;
    private final long startNs;
    private final long totalNs;
    private final long spanNs;
    private final long threadId = Thread.currentThread().threadId();
    private final List<Leg> legs;
    private @Nullable Row row;
    private Map<String, String> values = Map.of();
    private @Nullable Cause cause;
    private boolean complete;

    Capture(Journey journey, Station sink, Row event, long arrivalNs, long departureNs) {
        from = journey.source().name();
        to = sink.name();
        startNs = journey.startNs();
        totalNs = arrivalNs - startNs;
        spanNs = departureNs - startNs;
        legs = journey.legs(sink, arrivalNs, departureNs);
        row = event.retain();
    }

    long totalNs() {
        return totalNs;
    }

    /** With the sink's own time, if that is known. */
    long spanNs() {
        return spanNs;
    }

    /** Lets go of the row, whose class belongs to a deployment, and finds the cause once the evidence is in. */
    synchronized void complete(Blame blame) {
        if (row != null) {
            values = new LinkedHashMap<>();
            row.toMap().forEach((name, value) -> values.put(name, shorten(String.valueOf(value))));
            row = null;
        }
        long endNs = legs.isEmpty() ? startNs + totalNs : legs.getLast().exitNs();
        if (!complete && blame.stalls().areKnownUntil(endNs)) {
            complete = true;
            cause = legs.isEmpty() ? blame.of(threadId, startNs, endNs) : blame.of(legs);
        }
    }

    synchronized Trace toTrace(boolean sampled) {
        long timeMs = TimeUnit.NANOSECONDS.toMillis(EpochClock.toEpochNs(startNs + totalNs));
        List<Hop> hops = legs.stream().map(leg -> leg.since(startNs)).toList();
        return new Trace(from, to, timeMs, totalNs, values, hops, sampled, cause);
    }

    private static String shorten(String value) {
        return value.length() <= MAX_VALUE_LENGTH ? value : value.substring(0, MAX_VALUE_LENGTH) + "…";
    }
}

package dev.weir.network;

import dev.weir.api.Row;
import dev.weir.api.admin.Fault;
import dev.weir.api.admin.LogEntry;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Counts what goes wrong in an application, keeps the latest and logs a bounded share. Thread-safe. */
final class Faults {
    private static final int FAULTS_KEPT = 20;
    private static final int FRAMES_KEPT = 20;
    private static final int MAX_TEXT_LENGTH = 1_000;
    private static final int DETAILED_PER_PERIOD = 10;
    private static final long PERIOD_MS = 10_000;

    private final String application;
    private final Secrets secrets;
    private final Consumer<LogEntry> log;
    private final Deque<Fault> recent = new ArrayDeque<>();
    private final Map<String, Tally> tallies = new HashMap<>();

    private static final class Tally {
        long total;
        long inPeriod;
        long periodStartMs;
    }

    Faults(String application, Secrets secrets, Consumer<LogEntry> log) {
        this.application = application;
        this.secrets = secrets;
        this.log = log;
    }

    void report(String node, @Nullable String statement, Throwable failure, @Nullable Row event) {
        if (count(node)) {
            keep(node, statement, failure.toString(), event, failure.getStackTrace());
        }
    }

    void report(String node, @Nullable String statement, String message, @Nullable Row event) {
        if (count(node)) {
            keep(node, statement, message, event, new StackTraceElement[0]);
        }
    }

    /** For what changes the application's course, and must be heard above any flood. */
    void announce(String node, @Nullable String statement, String message, StackTraceElement[] stack) {
        count(node);
        keep(node, statement, message, null, stack);
    }

    /** Reports each event of a node's that has to be left out of the journal, and why. */
    BiConsumer<Row, String> notJournaled(String node) {
        return (event, reason) -> report(node, null, "An event cannot be journaled, and is left out: " + reason, event);
    }

    void warn(String message) {
        log.accept(new LogEntry(System.currentTimeMillis(), "WARNING", application, clean(message)));
    }

    /** Returns whether this one is worth its details. A node that fails on every event must not fill the disk. */
    private synchronized boolean count(String node) {
        Tally tally = tallies.computeIfAbsent(node, name -> new Tally());
        long nowMs = System.currentTimeMillis();
        if (nowMs - tally.periodStartMs > PERIOD_MS) {
            tally.periodStartMs = nowMs;
            tally.inPeriod = 0;
        }
        tally.total++;
        if (++tally.inPeriod == DETAILED_PER_PERIOD + 1) {
            warn(node + ": further errors in these ten seconds are only counted.");
        }
        return tally.inPeriod <= DETAILED_PER_PERIOD;
    }

    private synchronized void keep(
            String node, @Nullable String statement, String message, @Nullable Row event, StackTraceElement[] stack) {
        List<String> frames = Arrays.stream(stack)
                .takeWhile(frame -> !frame.getClassName().equals(PojoNode.class.getName()))
                .limit(FRAMES_KEPT)
                .map(StackTraceElement::toString)
                .toList();
        String values = event == null ? null : clean(event.type().name() + event.toMap());
        Fault fault = new Fault(System.currentTimeMillis(), node, statement, clean(message), values, frames);
        recent.addLast(fault);
        if (recent.size() > FAULTS_KEPT) {
            recent.removeFirst();
        }
        String line = node + ": " + fault.message() + (values == null ? "" : " on " + values)
                + frames.stream().map(frame -> "\n    at " + frame).collect(Collectors.joining());
        log.accept(new LogEntry(fault.timeMs(), "ERROR", application, line));
    }

    private String clean(String text) {
        String safe = secrets.redact(text);
        return safe.length() <= MAX_TEXT_LENGTH ? safe : safe.substring(0, MAX_TEXT_LENGTH) + "…";
    }

    synchronized long countOf(String node) {
        Tally tally = tallies.get(node);
        return tally == null ? 0 : tally.total;
    }

    synchronized List<Fault> recent() {
        return List.copyOf(recent);
    }

    synchronized void clear() {
        recent.clear();
        tallies.clear();
    }
}

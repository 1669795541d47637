package dev.weir.api;

import java.util.List;

/**
 * What became of one event, or one moment on the clock, in a traced statement.
 *
 * @param event the event as text, or {@link #CLOCK}
 * @param stage {@link #FIRED}, or where it stopped: {@code filter}, {@code where}, {@code having}, {@code join}, {@code
 *     pattern}, {@code batch}, {@code output}, {@code context} and so on
 * @param reason why it stopped there, with the values that decided it
 */
public record Explanation(long timeMs, String event, String stage, String reason, List<Output> outputs) {
    public static final String FIRED = "fired";
    public static final String CLOCK = "the clock";

    /** A row that came out, and the events that made it; of very many, the latest. */
    public record Output(String row, List<String> events) {}

    public boolean fired() {
        return !outputs.isEmpty();
    }

    @Override
    public String toString() {
        StringBuilder text =
                new StringBuilder(event).append("  ").append(stage).append(": ").append(reason);
        for (Output output : outputs) {
            text.append("\n  -> ").append(output.row());
            output.events().forEach(cause -> text.append("\n       from ").append(cause));
        }
        return text.toString();
    }
}

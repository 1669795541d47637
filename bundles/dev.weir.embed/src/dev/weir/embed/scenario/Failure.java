package dev.weir.embed.scenario;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a scenario failed. It stops at its first failing step.
 *
 * @param line in the scenario's file
 * @param step counted from 1; 0 if the failure came before the steps
 * @param action the step as the file spells it; empty before the steps
 * @param message empty if the mismatches say it all
 * @param cause what was thrown, if anything
 */
public record Failure(
        int line,
        int step,
        String action,
        String message,
        List<Mismatch> mismatches,
        @Nullable Throwable cause) {

    /** A report of several lines. */
    public String describe() {
        List<String> lines = new ArrayList<>();
        if (step > 0) {
            lines.add("step " + step + ", line " + line + ": " + action);
            lines.addAll(message.lines().toList());
        } else {
            lines.addAll(("line " + line + ": " + message).lines().toList());
        }
        mismatches.forEach(mismatch -> lines.addAll(mismatch.describe()));
        return String.join("\n", lines);
    }
}

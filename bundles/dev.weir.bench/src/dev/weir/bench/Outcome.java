package dev.weir.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one benchmark went.
 *
 * @param verified each thing that was compared with what it should be, and its value
 * @param skipped why it, or a part of it, was left out
 * @param failure why its results cannot be trusted
 */
public record Outcome(
        String name,
        String description,
        List<Result> results,
        List<String> verified,
        List<String> skipped,
        @Nullable String failure) {}

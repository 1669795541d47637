package dev.weir.api.admin;

import org.jspecify.annotations.Nullable;

/**
 * One statement's counters. The bytes are an estimate.
 *
 * @param reason why it is off, if the server switched it off
 */
public record StatementCounters(
        String name,
        boolean enabled,
        @Nullable String reason,
        long in,
        long out,
        long errors,
        long stateRows,
        long stateBytes) {}

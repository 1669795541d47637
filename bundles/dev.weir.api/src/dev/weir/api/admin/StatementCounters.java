package dev.weir.api.admin;

import org.jspecify.annotations.Nullable;

/**
 * One statement's counters. The bytes are an estimate.
 *
 * @param reason why it is off, if the server switched it off
 * @param timeShare from 0 to 1, of the time that its processor's statements spent on traced events
 * @param growing whether it holds clearly more rows than at a look ten or more seconds ago, or at the first look
 */
public record StatementCounters(
        String name,
        boolean enabled,
        @Nullable String reason,
        long in,
        long out,
        long errors,
        long stateRows,
        long stateBytes,
        double timeShare,
        boolean growing) {}

package dev.weir.api.admin;

import org.jspecify.annotations.Nullable;

/**
 * One line of a replay's answer, which has one of these. The last is a report that is done, or a failure.
 *
 * @param failure why the replay cannot go on
 */
public record ReplayLine(
        @Nullable ReplayedAlert alert,
        @Nullable ReplayReport report,
        @Nullable String failure) {}

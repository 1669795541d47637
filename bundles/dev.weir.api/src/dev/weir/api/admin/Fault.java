package dev.weir.api.admin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that went wrong in a running application.
 *
 * @param event the event at hand, as text
 * @param stack the frames of the user's code that threw or is stuck, innermost first
 */
public record Fault(
        long timeMs,
        String node,
        @Nullable String statement,
        String message,
        @Nullable String event,
        List<String> stack) {}

package dev.weir.api.admin;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An event that a follower saw.
 *
 * @param statement the statement that put it out, or else the name of its type
 * @param stream {@code insert} or {@code remove}
 * @param time epoch milliseconds
 * @param skipped how many events the follower missed just before this one, because it read too slowly
 */
public record TailedEvent(
        String node, String statement, String stream, long time, Map<String, @Nullable Object> row, long skipped) {}

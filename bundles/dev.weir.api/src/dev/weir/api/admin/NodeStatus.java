package dev.weir.api.admin;

import java.util.List;
import java.util.Map;

/**
 * One node's counters.
 *
 * @param kind {@code adapter}, {@code channel}, {@code processor} or {@code pojo}
 * @param detail a line for people: an address, a file or a class
 * @param dropped events that a full queue discarded
 * @param queued events now in a channel's queue
 * @param capacity the most that the queue holds, or 0 where there is none
 * @param settings as deployed, with secrets masked
 */
public record NodeStatus(
        String name,
        String kind,
        String detail,
        long in,
        long out,
        long errors,
        long dropped,
        int queued,
        int capacity,
        long stateBytes,
        Map<String, String> settings,
        List<StatementCounters> statements) {}

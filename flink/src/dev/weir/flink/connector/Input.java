package dev.weir.flink.connector;

import dev.weir.flink.shuffle.Event;
import org.apache.flink.api.connector.source.Source;

/**
 * A source, whose events have their port, their own time and their partition.
 *
 * @param name under which its position is saved
 * @param partitions the most tasks that can read it. One without a partition would hold the clock up for ever
 */
public record Input(String name, Source<Event, ?, ?> source, int partitions) {}

package dev.weir.flink.shuffle;

import dev.weir.api.EventType;
import java.io.Serializable;

/**
 * A kind of event that an operator takes. Batches give it by its place in the operator's list.
 *
 * @param name by which waiting events find their inlet again after the project has been edited
 */
public record Inlet(String name, EventType type) implements Serializable {}

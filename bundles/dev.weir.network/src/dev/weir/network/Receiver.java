package dev.weir.network;

import dev.weir.api.Row;

/** A node's way in for one kind of event. The row is valid only during the call. */
@FunctionalInterface
interface Receiver {
    void accept(Passage passage, Row event);
}

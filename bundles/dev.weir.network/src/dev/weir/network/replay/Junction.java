package dev.weir.network.replay;

import dev.weir.api.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Hands each event to its receivers, in the order in which they were connected. */
final class Junction implements Consumer<Row> {
    private final List<Consumer<Row>> receivers = new ArrayList<>();

    void connect(Consumer<Row> receiver) {
        receivers.add(receiver);
    }

    boolean isConnected() {
        return !receivers.isEmpty();
    }

    /** Once all is wired: the same way, without the junctions at its start that have a single receiver. */
    Consumer<Row> shortened() {
        if (receivers.size() != 1) {
            return this;
        }
        return receivers.getFirst() instanceof Junction next ? next.shortened() : receivers.getFirst();
    }

    @Override
    public void accept(Row event) {
        for (int i = 0; i < receivers.size(); i++) {
            receivers.get(i).accept(event);
        }
    }
}

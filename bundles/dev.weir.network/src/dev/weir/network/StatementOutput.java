package dev.weir.network;

import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.plan.Statement;

/** Hands one statement's rows to the passage whose turn it is in the partition. */
final class StatementOutput implements RowListener {
    private final Partition partition;
    private final Statement statement;
    private final String name;
    private final Exit exit;

    StatementOutput(Partition partition, Statement statement, Exit exit) {
        this.partition = partition;
        this.statement = statement;
        this.name = statement.name();
        this.exit = exit;
    }

    @Override
    public void onInsert(Row row) {
        send(row, false);
    }

    @Override
    public void onRemove(Row row) {
        send(row, true);
    }

    private void send(Row row, boolean removal) {
        Passage passage = partition.passage();
        if (passage.journey().isTraced()) {
            passage.journey().leaveBy(name);
            partition.timer().pause();
            passage.send(exit, row, statement, removal);
            partition.timer().resume();
        } else {
            passage.send(exit, row, statement, removal);
        }
        // An adapter downstream may have sent an event back in, on a passage of its own.
        partition.serve(passage);
    }
}

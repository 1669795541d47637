package dev.weir.network;

import dev.weir.network.journal.Answers;
import dev.weir.network.journal.History;
import dev.weir.network.journal.Store;
import java.io.IOException;
import java.util.Set;

/** Runs a version over past records, in a graph of its own that has no sinks, for the state that they lead to. */
final class Backfill implements AutoCloseable {
    private final History history;
    private final Player player;
    private final Answers answers;
    private final Passage passage;
    private long next;

    /** @param startMs the time of the record to start from */
    Backfill(Site site, Store store, Version version, long from, long startMs) {
        history = store.history();
        player = new Player(site, version, startMs);
        answers = new Answers(store.journal(), answer -> {});
        player.lookups().use(answers);
        passage = Passage.open(site);
        next = from;
    }

    /** The number after the last record that it has played. */
    long next() {
        return next;
    }

    void playUpTo(long end) throws IOException {
        passage.beginInside(player.graph(), System.nanoTime());
        try {
            history.readEntries(next, end, (number, timeMs, entry) -> {
                // What was switched off in another version says nothing about this one.
                if (entry.movesClock()) {
                    answers.moveTo(number);
                    player.play(passage, timeMs, entry, 0);
                }
            });
            next = Math.max(next, end);
        } finally {
            passage.end();
        }
    }

    /** Returns the statements that have taken the state. */
    Set<String> fill(Graph graph) {
        return GraphState.fill(graph, player.graph());
    }

    @Override
    public void close() throws IOException {
        player.lookups().release();
        passage.close();
        answers.close();
    }
}

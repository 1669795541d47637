package dev.weir.cli.files;

import dev.weir.api.Row;
import java.io.IOException;
import java.util.Map;
import java.util.OptionalLong;

/** Where a {@link Replay} runs its rules: in this process, or on Flink. Events and clock steps come in order. */
interface Runner extends AutoCloseable {
    /** Starts a runner once the first event's time is known. */
    interface Factory {
        Runner start(long timeMs, Output output);
    }

    /** Takes the rows of the printed statements. */
    interface Output {
        void print(String statement, boolean removal, long timeMs, Row row);
    }

    /**
     * What the end of the input leaves undone.
     *
     * @param gathered the events in the batch of each statement that {@linkplain ClockUse#batchesByEvents has one}
     */
    record Pending(OptionalLong timerMs, Map<String, Integer> gathered) {}

    long nowMs();

    void advanceTo(long timeMs);

    void send(Row event);

    /** Returns once every row has gone to the output. */
    Pending finish() throws IOException;

    @Override
    void close();
}

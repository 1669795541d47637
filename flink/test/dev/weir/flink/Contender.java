package dev.weir.flink;

import java.io.Serializable;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.connector.datagen.source.GeneratorFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** One side of {@link SqlBenchmark}. Both have the same kind of source, and a sink in their last task. */
abstract class Contender {
    private static final int COUNTED_TOGETHER = 1 << 10;
    private static final AtomicLong GENERATED = new AtomicLong();
    private static final AtomicLong HALFWAY_NS = new AtomicLong();
    private static final AtomicLong LAST_ROW_NS = new AtomicLong();
    private static final AtomicLong ROWS = new AtomicLong();
    private static final AtomicLong CHECKSUM = new AtomicLong();

    record Output(long rows, long checksum) {}

    /** @param rate of the second half of the events, until the last row. Each job has new classes for the JIT compiler */
    record Run(double rate, Output output) {}

    /** Hashes a row; 0 for what is none. */
    interface Hash<T> extends ToLongFunction<T>, Serializable {}

    abstract void build(StreamExecutionEnvironment flink, Ticks ticks);

    final Run run(Ticks ticks, int parallelism) throws Exception {
        GENERATED.set(0);
        ROWS.set(0);
        CHECKSUM.set(0);
        StreamExecutionEnvironment flink = MiniFlink.environment(parallelism, Map.of("pipeline.object-reuse", "true"));
        build(flink, ticks);
        MiniFlink.start(flink).awaitEnd();
        double seconds = (LAST_ROW_NS.get() - HALFWAY_NS.get()) / 1e9;
        return new Run(ticks.count() / 2 / seconds, new Output(ROWS.get(), CHECKSUM.get()));
    }

    static <T> DataGeneratorSource<T> source(GeneratorFunction<Long, T> events, Ticks ticks, TypeInformation<T> type) {
        return new DataGeneratorSource<>(events, ticks.count(), type);
    }

    static void noteEvent(long index, Ticks ticks) {
        if (index % COUNTED_TOGETHER == 0 && GENERATED.getAndAdd(COUNTED_TOGETHER) <= ticks.count() / 2) {
            HALFWAY_NS.set(System.nanoTime());
        }
    }

    static long hash(long soFar, long value) {
        return Ticks.mix(31 * soFar + value) + 1;
    }

    static <T> Sink<T> sink(Hash<T> hash) {
        return context -> new SinkWriter<>() {
            private long rows;
            private long checksum;

            @Override
            public void write(T row, Context ignored) {
                long value = hash.applyAsLong(row);
                rows += value == 0 ? 0 : 1;
                checksum += value;
            }

            @Override
            public void flush(boolean endOfInput) {
                LAST_ROW_NS.set(System.nanoTime());
            }

            @Override
            public void close() {
                ROWS.addAndGet(rows);
                CHECKSUM.addAndGet(checksum);
            }
        };
    }
}

package dev.weir.benchmarks.events;

import dev.weir.api.RowWriter;
import java.util.List;

/** An event of one of two streams, {@link A} and {@link B}, that meet on an id. */
public abstract class Keyed extends Event {
    public static final List<Class<? extends Event>> TYPES = List.of(A.class, B.class);
    public static final String SCHEMAS = "create schema A(id long, ts long); create schema B(id long, ts long);";
    public static final String SIDDHI_STREAMS = "define stream A(id long, ts long); define stream B(id long, ts long);";

    private final long id;
    private long ts;

    private Keyed(long id, long ts) {
        this.id = id;
        this.ts = ts;
    }

    public long getId() {
        return id;
    }

    public long getTs() {
        return ts;
    }

    @Override
    public Object[] toArray() {
        return new Object[] {id, ts};
    }

    @Override
    public void writeTo(RowWriter row) {
        row.setLong(0, id);
        row.setLong(1, ts);
    }

    @Override
    void shift(long byMs) {
        ts += byMs;
    }

    public static final class A extends Keyed {
        public A(long id, long ts) {
            super(id, ts);
        }
    }

    public static final class B extends Keyed {
        public B(long id, long ts) {
            super(id, ts);
        }

        @Override
        public int stream() {
            return 1;
        }
    }
}

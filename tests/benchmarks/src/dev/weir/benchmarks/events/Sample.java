package dev.weir.benchmarks.events;

import dev.weir.api.RowWriter;

/** One reading of a sensor. */
public final class Sample extends Event {
    private final long ts;
    private final double value;

    public Sample(long ts, double value) {
        this.ts = ts;
        this.value = value;
    }

    public long getTs() {
        return ts;
    }

    public double getValue() {
        return value;
    }

    @Override
    public Object[] toArray() {
        return new Object[] {ts, value};
    }

    @Override
    public void writeTo(RowWriter row) {
        row.setLong(0, ts);
        row.setDouble(1, value);
    }
}

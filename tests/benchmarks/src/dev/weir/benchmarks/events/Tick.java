package dev.weir.benchmarks.events;

import dev.weir.api.RowWriter;

/** A price at a time. */
public final class Tick extends Event {
    public static final String SCHEMA = "create schema Tick(symbol string, price double, ts long);";

    private final String symbol;
    private final double price;
    private long ts;

    public Tick(String symbol, double price, long ts) {
        this.symbol = symbol;
        this.price = price;
        this.ts = ts;
    }

    public String getSymbol() {
        return symbol;
    }

    public double getPrice() {
        return price;
    }

    public long getTs() {
        return ts;
    }

    @Override
    public Object[] toArray() {
        return new Object[] {symbol, price, ts};
    }

    @Override
    public void writeTo(RowWriter row) {
        row.setString(0, symbol);
        row.setDouble(1, price);
        row.setLong(2, ts);
    }

    @Override
    void shift(long byMs) {
        ts += byMs;
    }
}

package dev.weir.benchmarks.events;

import dev.weir.api.RowWriter;

/** The signal benchmark's event. */
public final class StockTick extends Event {
    private final String symbol;
    private final double lastPrice;
    private final long timestamp;

    public StockTick(String symbol, double lastPrice, long timestamp) {
        this.symbol = symbol;
        this.lastPrice = lastPrice;
        this.timestamp = timestamp;
    }

    public String getSymbol() {
        return symbol;
    }

    public double getLastPrice() {
        return lastPrice;
    }

    public long getTimestamp() {
        return timestamp;
    }

    @Override
    public Object[] toArray() {
        return new Object[] {symbol, lastPrice, timestamp};
    }

    /** Weir's statements also select {@code clientTimestamp}, the fourth column, which the peers are spared. */
    @Override
    public void writeTo(RowWriter row) {
        row.setString(0, symbol);
        row.setDouble(1, lastPrice);
        row.setLong(2, timestamp);
        row.setLong(3, timestamp);
    }
}

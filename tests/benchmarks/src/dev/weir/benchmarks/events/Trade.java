package dev.weir.benchmarks.events;

import dev.weir.api.RowWriter;

/** A volume traded at a price. */
public final class Trade extends Event {
    private final String ticker;
    private final double price;
    private final int volume;

    public Trade(String ticker, double price, int volume) {
        this.ticker = ticker;
        this.price = price;
        this.volume = volume;
    }

    public String getTicker() {
        return ticker;
    }

    public double getPrice() {
        return price;
    }

    public int getVolume() {
        return volume;
    }

    @Override
    public Object[] toArray() {
        return new Object[] {ticker, price, volume};
    }

    @Override
    public void writeTo(RowWriter row) {
        row.setString(0, ticker);
        row.setDouble(1, price);
        row.setInt(2, volume);
    }
}

package dev.weir.bench.load;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.engine.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The signal sample's made-up market: 1,470 symbols whose prices move by geometric Brownian motion. */
public final class Market {
    public static final int SYMBOL_COUNT = 1_470;

    private static final EventType TICK =
            EventType.of("StockTick", new Property("symbol", Scalar.STRING), new Property("lastPrice", Scalar.DOUBLE));
    private static final int TICKS_PER_SYMBOL = 100;
    private static final double VOLATILITY_PER_TICK = 0.01;
    private static final int THREE_LETTER_NAMES = 26 * 26 * 26;
    private static final int FIRST_NAME = (('W' - 'A') * 26 + 'S' - 'A') * 26 + 'C' - 'A';

    /** Has no factor in common with the number of names, so no symbol repeats. */
    private static final int NAME_STRIDE = 5_003;

    private Market() {}

    /** The 200 symbols that the sample has rules for. */
    public static List<String> watched() {
        return IntStream.range(0, 200).mapToObj(i -> symbol(7 * i)).toList();
    }

    /** A lap of ticks for each of several shares of the symbols. The symbols of a share take turns. */
    public static List<List<Row>> ticks(int shares) {
        return IntStream.range(0, shares)
                .mapToObj(share -> ticks(share, shares))
                .toList();
    }

    private static List<Row> ticks(int share, int shares) {
        String[] symbols = IntStream.iterate(share, index -> index < SYMBOL_COUNT, index -> index + shares)
                .mapToObj(Market::symbol)
                .toArray(String[]::new);
        SplittableRandom random = new SplittableRandom(share);
        double[] prices = random.doubles(symbols.length, 10, 100).toArray();
        RowWriter tick = Rows.writer(TICK);
        List<Row> ticks = new ArrayList<>();
        for (int i = 0; i < symbols.length * TICKS_PER_SYMBOL; i++) {
            int symbol = i % symbols.length;
            prices[symbol] *= Math.exp(VOLATILITY_PER_TICK * random.nextGaussian());
            tick.setString(0, symbols[symbol]);
            tick.setDouble(1, prices[symbol]);
            ticks.add(tick.retain());
        }
        return ticks;
    }

    private static String symbol(int index) {
        int name = (FIRST_NAME + index * NAME_STRIDE) % THREE_LETTER_NAMES;
        return new String(new char[] {letter(name / (26 * 26)), letter(name / 26), letter(name)});
    }

    private static char letter(int number) {
        return (char) ('A' + number % 26);
    }
}

package dev.weir.cli.server;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The signal sample's made-up market: 1,470 symbols whose prices move by geometric Brownian motion. */
public final class Market {
    public static final int SYMBOL_COUNT = 1_470;

    private static final double VOLATILITY_PER_TICK = 0.01;
    private static final int THREE_LETTER_NAMES = 26 * 26 * 26;
    private static final int FIRST_NAME = (('W' - 'A') * 26 + 'S' - 'A') * 26 + 'C' - 'A';

    /** Has no factor in common with the number of names, so no symbol repeats. */
    private static final int NAME_STRIDE = 5_003;

    private final String[] symbols;
    private final double[] prices;
    private final SplittableRandom random;
    private int current = -1;

    /** One of several shares of the symbols. */
    Market(int share, int shares) {
        symbols = IntStream.iterate(share, index -> index < SYMBOL_COUNT, index -> index + shares)
                .mapToObj(Market::symbol)
                .toArray(String[]::new);
        random = new SplittableRandom(share);
        prices = random.doubles(symbols.length, 10, 100).toArray();
    }

    /** The sample has rules for every seventh symbol, up to 200 of them. */
    public static String symbol(int index) {
        int name = (FIRST_NAME + index * NAME_STRIDE) % THREE_LETTER_NAMES;
        return new String(new char[] {letter(name / (26 * 26)), letter(name / 26), letter(name)});
    }

    private static char letter(int number) {
        return (char) ('A' + number % 26);
    }

    /** Moves the price of the next symbol in the cycle. */
    void tick() {
        current = current + 1 == symbols.length ? 0 : current + 1;
        prices[current] *= Math.exp(VOLATILITY_PER_TICK * random.nextGaussian());
    }

    String symbol() {
        return symbols[current];
    }

    double price() {
        return prices[current];
    }
}

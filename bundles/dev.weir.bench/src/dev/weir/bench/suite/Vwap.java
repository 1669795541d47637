package dev.weir.bench.suite;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Stencil;
import dev.weir.bench.suite.Trial.Traffic;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** A statement for each ticker, with a result for every trade. */
final class Vwap implements Benchmark {
    private static final int WINDOW = 1_000;
    private static final int PUBLISHED_RATE = 500_000;
    private static final EventType TRADE = EventType.of(
            "Trade",
            new Property("ticker", Scalar.STRING),
            new Property("price", Scalar.DOUBLE),
            new Property("volume", Scalar.INT));
    private static final String RULE = """
            @Name('vwap_$')
            select ticker, sum(price * volume) / sum(volume) as vwap from Trade(ticker = '$')#length(1000);
            """;

    @Override
    public String name() {
        return "vwap";
    }

    @Override
    public String description() {
        return "1,000 statements each keep the volume-weighted average price of a ticker's last 1,000 trades.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        List<String> tickers = Stencil.keys(bench.length().pick(20, 1_000, 1_000));
        Traffic trades = Traffic.of(List.of(Laps.of(TRADE, (trade, index, random) -> {
            trade.setString(0, tickers.get(random.nextInt(tickers.size())));
            trade.setDouble(1, Laps.exactPrice(random));
            trade.setInt(2, random.nextInt(1, 1_000));
        })));
        Trial trial = new Trial(bench, TRADE.name(), Laps.schema(TRADE) + Stencil.stamp(RULE, tickers));
        bench.report(trial.flatOut(trades).toResult("flat out").published("Esper: over 500,000 a second"));
        bench.report(trial.at(PUBLISHED_RATE, trades)
                .toResult("at the published rate")
                .published("Esper, in its engine alone: mean under 3 us, 99% under 10 us"));

        Map<String, Window> windows = new HashMap<>();
        trial.verify("averages", (trade, number, averages) -> {
            String ticker = String.valueOf(trade.getString(0));
            averages.add(
                    ticker.hashCode(),
                    windows.computeIfAbsent(ticker, key -> new Window()).add(trade));
        });
    }

    private static final class Window {
        private final Queue<Row> trades = new ArrayDeque<>();
        private double turnover;
        private long volume;

        double add(Row trade) {
            trades.add(trade);
            count(trade, 1);
            if (trades.size() > WINDOW) {
                count(trades.remove(), -1);
            }
            return turnover / volume;
        }

        private void count(Row trade, int sign) {
            turnover += sign * trade.getDouble(1) * trade.getInt(2);
            volume += sign * trade.getLong(2);
        }
    }
}

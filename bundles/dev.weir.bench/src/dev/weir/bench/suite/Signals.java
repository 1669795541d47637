package dev.weir.bench.suite;

import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Length;
import dev.weir.bench.Limit;
import dev.weir.bench.RateSearch;
import dev.weir.bench.Result;
import dev.weir.bench.Run;
import dev.weir.bench.Stencil;
import dev.weir.bench.load.Market;
import dev.weir.bench.load.Stamp;
import dev.weir.bench.suite.Trial.Traffic;
import dev.weir.latency.report.PathLatency;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The signal sample's rules, at rising rates over a rising number of connections. */
public final class Signals implements Benchmark {
    public static final String TYPE = "StockTick";
    public static final String SCHEMA =
            "create schema StockTick(symbol string, lastPrice double, clientTimestamp long, timestamp long);\n";

    private static final String RULES = """
            @Name('big_move_$')
            SELECT symbol, lastPrice, perc(lastPrice), clientTimestamp, timestamp
            FROM (select * from StockTick where symbol = '$') RETAIN 2 EVENTS
            HAVING PERC(lastPrice) > 2.0 OR PERC(lastPrice) < -2.0;

            @Name('uptrend_$')
            SELECT symbol, lastPrice, trend(lastPrice), clientTimestamp, timestamp
            FROM (select * from StockTick where symbol = '$') RETAIN 3 EVENTS
            HAVING TREND(lastPrice) > 2;
            """;
    private static final String PUBLISHED = "WebLogic Event Server on 16 cores, at 1,000,000 a second: "
            + "mean 67.3 us, 99.4% under 200 us, p99.99 4.3 ms, maximum 21.5 ms";
    private static final int MOST_CONNECTIONS = 10;
    private static final int TOP_RATE = 100_000;
    private static final Limit BUDGET = new Limit(99, 200_000);

    public Signals() {}

    @Override
    public String name() {
        return "signal";
    }

    @Override
    public String description() {
        return "400 rules watch 200 of 1,470 symbols for a move of over 2%, or three rising prices.";
    }

    public static String rules() {
        return SCHEMA + Stencil.stamp(RULES, Market.watched());
    }

    public static Traffic traffic(int connections) {
        return Traffic.of(Market.ticks(connections), Stamp.DUE);
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Length length = bench.length();
        Trial trial = new Trial(bench, TYPE, rules());
        Traffic onAll = traffic(MOST_CONNECTIONS);
        Run flatOut = trial.flatOut(onAll);
        trial.at(MOST_CONNECTIONS * TOP_RATE, onAll, length.warmUp());

        List<Integer> steps = length.pick(
                List.of(1),
                List.of(1, 5),
                IntStream.range(1, MOST_CONNECTIONS).boxed().toList());
        for (int connections : steps) {
            bench.report(measure(trial, traffic(connections), TOP_RATE));
        }
        for (int tenths : steps) {
            bench.report(measure(trial, onAll, tenths * TOP_RATE / 10));
        }
        bench.report(measure(trial, onAll, TOP_RATE).published(PUBLISHED));

        RateSearch.highest(RateSearch.below(
                        flatOut.eventsPerSecond(),
                        (rate, measured) -> trial.at(rate, onAll, measured),
                        run -> run.paths().stream().allMatch(BUDGET::holdsOn),
                        length))
                .ifPresentOrElse(
                        run -> bench.report(run.toResult("the highest rate with " + BUDGET)),
                        () -> bench.skip("no rate that was tried held " + BUDGET));
        bench.report(flatOut.toResult("flat out"));
        trial.verify("alerts", model());
    }

    private static Result measure(Trial trial, Traffic traffic, long rateEach)
            throws IOException, InterruptedException {
        int connections = traffic.tapes().size();
        return withShareInBudget(trial.at(connections * rateEach, traffic)
                .toResult(String.format(Locale.ROOT, "%d x %,d", connections, rateEach)));
    }

    /** Adds the one published figure that is not a percentile. */
    public static Result withShareInBudget(Result result) {
        PathLatency path = result.latency();
        return path == null
                ? result
                : result.note(String.format(Locale.ROOT, "%.2f%% under 200 us", BUDGET.percentWithin(path)));
    }

    public static Model model() {
        return model(2.0);
    }

    /** @param percent how far a price must move */
    static Model model(double percent) {
        Map<String, double[]> lastTwo = new HashMap<>();
        Market.watched().forEach(symbol -> lastTwo.put(symbol, new double[] {Double.NaN, Double.NaN}));
        return (tick, number, alerts) -> {
            double[] earlier = lastTwo.get(tick.getString(0));
            if (earlier != null) {
                double price = tick.getDouble(1);
                if (Math.abs((price - earlier[1]) / earlier[1] * 100) > percent) {
                    alerts.add(Objects.hashCode(tick.getString(0)), price);
                }
                if (price > earlier[1] && earlier[1] > earlier[0]) {
                    alerts.add(Objects.hashCode(tick.getString(0)), price);
                }
                earlier[0] = earlier[1];
                earlier[1] = price;
            }
        };
    }
}

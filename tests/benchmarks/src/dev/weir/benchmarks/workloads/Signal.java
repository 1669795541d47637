package dev.weir.benchmarks.workloads;

import dev.weir.api.Row;
import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.Rival;
import dev.weir.benchmarks.Sink;
import dev.weir.benchmarks.Workload;
import dev.weir.benchmarks.engines.EsperContender;
import dev.weir.benchmarks.engines.PlainContender;
import dev.weir.benchmarks.engines.SiddhiContender;
import dev.weir.benchmarks.engines.WeirContender;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Pool;
import dev.weir.benchmarks.events.StockTick;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;

/**
 * A move of more than 2%, and three rising prices: two rules on each of 200 in every 1,470 symbols. About 4% of ticks
 * match.
 */
public record Signal(int rules) implements Workload {
    public static final int USUAL_RULES = 400;

    static final int MOVE = 0;
    static final int TREND = 1;

    private static final int POOL_SIZE = 1470 * 700;
    private static final int CHECKED = 1470 * 200;
    private static final double VOLATILITY = 0.01;

    private static final String WEIR_SCHEMA =
            "create schema StockTick(symbol string, lastPrice double, timestamp long, clientTimestamp long);";
    private static final String WEIR = """
            @name('move_$')
            SELECT symbol, lastPrice, perc(lastPrice), clientTimestamp, timestamp
            FROM (select * from StockTick where symbol='$') RETAIN 2 EVENTS
            HAVING PERC(lastPrice) > 2.0 OR PERC(lastPrice) < -2.0;

            @name('trend_$')
            SELECT symbol, lastPrice, trend(lastPrice), clientTimestamp, timestamp
            FROM (select * from StockTick where symbol='$') RETAIN 3 EVENTS
            HAVING TREND(lastPrice) > 2;
            """;
    private static final String ESPER = """
            @name('move') select symbol, lastPrice, timestamp from StockTick(symbol in ($))#groupwin(symbol)#length(2)
            where lastPrice > prev(1, lastPrice) * 1.02 or lastPrice < prev(1, lastPrice) * 0.98;

            @name('trend') select symbol, lastPrice, timestamp from StockTick(symbol in ($))#groupwin(symbol)#length(3)
            where lastPrice > prev(1, lastPrice) and prev(1, lastPrice) > prev(2, lastPrice);
            """;
    private static final String SIDDHI = """
            define stream Tick(symbol string, price double, ts long);
            define stream Watch(symbol string);
            @primaryKey('symbol') define table W(symbol string);
            from Watch insert into W;
            from Tick[(W.symbol == symbol) in W] insert into Hit;
            partition with (symbol of Hit) begin
                from every a=Hit, b=Hit[price > a.price * 1.02 or price < a.price * 0.98]
                select b.symbol, b.price, b.ts insert into Move;
                from every a=Hit, b=Hit[price > a.price], c=Hit[price > b.price]
                select c.symbol, c.price, c.ts insert into Trend;
            end;
            """;

    public record Output(Sink sink, int rule) {
        public void update(String symbol, double price, long timestamp) {
            sink.add(symbol.hashCode() * 2L + rule, price, timestamp);
        }

        void fromWeir(Row row) {
            sink.add(Markets.symbolHash(row) * 2L + rule, row.getDouble(1), row.getLong(4));
        }

        void fromSiddhi(Object[] row) {
            update((String) row[0], (Double) row[1], (Long) row[2]);
        }
    }

    @Override
    public String name() {
        return rules == USUAL_RULES ? "signal" : "signal-" + rules;
    }

    /** Driftless geometric Brownian prices that start between 10 and 100. */
    @Override
    public Pool pool(Pool.Extent extent) {
        var random = new Random(Pool.SEED);
        List<String> symbols = symbols();
        double[] prices = random.doubles(symbols.size(), 10, 100).toArray();
        var ticks = new Event[extent.size(POOL_SIZE, CHECKED)];
        for (int i = 0; i < ticks.length; i++) {
            int symbol = i % symbols.size();
            prices[symbol] *= StrictMath.exp(VOLATILITY * random.nextGaussian() - VOLATILITY * VOLATILITY / 2);
            ticks[i] = new StockTick(symbols.get(symbol), prices[symbol], i);
        }
        return new Pool(ticks, CHECKED);
    }

    @Override
    public Contender start(Rival engine, Sink sink) {
        var move = new Output(sink, MOVE);
        var trend = new Output(sink, TREND);
        List<String> watched = watched();
        return switch (engine) {
            case WEIR -> {
                var weir = new WeirContender(WEIR_SCHEMA + Markets.forEach(watched, WEIR), List.of(StockTick.class));
                watched.forEach(s -> weir.listen("move_" + s, move::fromWeir).listen("trend_" + s, trend::fromWeir));
                yield weir;
            }
            case ESPER ->
                new EsperContender(
                                ESPER.replace("$", "'" + String.join("','", watched) + "'"), List.of(StockTick.class))
                        .subscribe("move", move)
                        .subscribe("trend", trend);
            case SIDDHI ->
                new SiddhiContender(SIDDHI)
                        .listen("Move", move::fromSiddhi)
                        .listen("Trend", trend::fromSiddhi)
                        .start("Tick")
                        .preload("Watch", watched);
            case PLAIN -> new ByHand(watched, move, trend);
        };
    }

    private List<String> symbols() {
        return Markets.symbols(1470 * rules / USUAL_RULES);
    }

    List<String> watched() {
        var symbols = new ArrayList<>(symbols());
        Collections.shuffle(symbols, new Random(Pool.SEED));
        return symbols.subList(0, rules / 2);
    }

    private static final class ByHand implements PlainContender {
        private final HashMap<String, Prices> watched = new HashMap<>(4096);
        private final Output move;
        private final Output trend;

        private static final class Prices {
            double last = Double.NaN;
            double beforeLast = Double.NaN;
        }

        ByHand(List<String> symbols, Output move, Output trend) {
            symbols.forEach(symbol -> watched.put(symbol, new Prices()));
            this.move = move;
            this.trend = trend;
        }

        @Override
        public void on(Event event) {
            var tick = (StockTick) event;
            Prices prices = watched.get(tick.getSymbol());
            if (prices == null) {
                return;
            }
            double price = tick.getLastPrice();
            if (price > prices.last * 1.02 || price < prices.last * 0.98) {
                move.update(tick.getSymbol(), price, tick.getTimestamp());
            }
            if (price > prices.last && prices.last > prices.beforeLast) {
                trend.update(tick.getSymbol(), price, tick.getTimestamp());
            }
            prices.beforeLast = prices.last;
            prices.last = price;
        }
    }
}

package dev.weir.benchmarks.workloads;

import dev.weir.api.RowListener;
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
import dev.weir.benchmarks.events.Trade;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Random;

/** The volume-weighted average price of the last 1,000 trades: one rule for each of 1,000 tickers. */
public final class Vwap implements Workload {
    private static final List<String> TICKERS = Markets.symbols(1000);

    private static final String WEIR_SCHEMA = "create schema Trade(ticker string, price double, volume int);";
    private static final String WEIR = """
            @name('$') select ticker, sum(price * volume) / sum(volume) as vwap from Trade(ticker='$')#length(1000);
            """;
    private static final String ESPER = """
            @name('vwap') select ticker, sum(price * volume) / sum(volume) as vwap
            from Trade#groupwin(ticker)#length(1000) group by ticker;
            """;
    private static final String SIDDHI = """
            define stream $(ticker string, price double, volume int);
            """;
    private static final String SIDDHI_QUERY = """
            from $#window.length(1000) select ticker, sum(price * volume) / sum(volume) as vwap insert into Vwap;
            """;

    public record Output(Sink sink) {
        public void update(String ticker, double vwap) {
            sink.add(ticker.hashCode(), vwap, 0);
        }
    }

    @Override
    public String name() {
        return "vwap";
    }

    @Override
    public Pool pool(Pool.Extent extent) {
        var random = new Random(Pool.SEED);
        int checked = 1_200_000;
        var trades = new Event[extent.size(2_000_000, checked)];
        Arrays.setAll(
                trades,
                i -> new Trade(
                        TICKERS.get(random.nextInt(TICKERS.size())),
                        Markets.exactPrice(random),
                        1 + random.nextInt(1000)));
        return new Pool(trades, checked);
    }

    @Override
    public Contender start(Rival engine, Sink sink) {
        var output = new Output(sink);
        return switch (engine) {
            case WEIR -> {
                var weir = new WeirContender(WEIR_SCHEMA + Markets.forEach(TICKERS, WEIR), List.of(Trade.class));
                RowListener listener = row -> sink.add(Markets.symbolHash(row), row.getDouble(1), 0);
                TICKERS.forEach(ticker -> weir.listen(ticker, listener));
                yield weir;
            }
            case ESPER -> new EsperContender(ESPER, List.of(Trade.class)).subscribe("vwap", output);
            case SIDDHI ->
                new SiddhiContender(Markets.forEach(TICKERS, SIDDHI) + Markets.forEach(TICKERS, SIDDHI_QUERY))
                        .listen("Vwap", row -> output.update((String) row[0], (Double) row[1]))
                        .startRouted(TICKERS);
            case PLAIN -> new ByHand(output);
        };
    }

    private static final class ByHand implements PlainContender {
        private final HashMap<String, Window> windows = new HashMap<>(4096);
        private final Output output;

        private static final class Window {
            /** Amounts and volumes in turn. */
            final double[] ring = new double[2 * 1000];

            int oldest;
            double amount;
            double volume;
        }

        ByHand(Output output) {
            TICKERS.forEach(ticker -> windows.put(ticker, new Window()));
            this.output = output;
        }

        @Override
        public void on(Event event) {
            var trade = (Trade) event;
            Window window = windows.get(trade.getTicker());
            if (window == null) {
                return;
            }
            int slot = window.oldest;
            double amount = trade.getPrice() * trade.getVolume();
            window.amount += amount - window.ring[slot];
            window.volume += trade.getVolume() - window.ring[slot + 1];
            window.ring[slot] = amount;
            window.ring[slot + 1] = trade.getVolume();
            window.oldest = slot + 2 == window.ring.length ? 0 : slot + 2;
            output.update(trade.getTicker(), window.amount / window.volume);
        }
    }
}

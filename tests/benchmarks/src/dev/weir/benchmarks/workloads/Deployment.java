package dev.weir.benchmarks.workloads;

import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.Rival;
import dev.weir.benchmarks.Sink;
import dev.weir.benchmarks.Workload;
import dev.weir.benchmarks.engines.EsperContender;
import dev.weir.benchmarks.events.Pool;
import dev.weir.benchmarks.events.StockTick;
import java.util.List;

/**
 * The time from the text of {@link Signal}'s rules until they run, in a new JVM. Weir gets every statement written out.
 * Esper compiles two with a parameter and deploys them for each symbol, which is its quickest way to as many statements.
 */
public record Deployment(String name, Signal signal) implements Workload {
    private static final String ESPER = """
            @name('move') select symbol, lastPrice, timestamp from StockTick(symbol = ?:key:string)
            where lastPrice > prior(1, lastPrice) * 1.02 or lastPrice < prior(1, lastPrice) * 0.98;

            @name('trend') select symbol, lastPrice, timestamp from StockTick(symbol = ?:key:string)
            where lastPrice > prior(1, lastPrice) and prior(1, lastPrice) > prior(2, lastPrice);
            """;

    public Deployment(int rules) {
        this("deploy-" + rules, new Signal(rules));
    }

    @Override
    public List<Rival> engines() {
        return List.of(Rival.WEIR, Rival.ESPER);
    }

    @Override
    public boolean hasRate() {
        return false;
    }

    @Override
    public Pool pool(Pool.Extent extent) {
        return signal.pool(extent);
    }

    @Override
    public Contender start(Rival engine, Sink sink) {
        return engine == Rival.WEIR
                ? signal.start(engine, sink)
                : new EsperContender(ESPER, List.of(StockTick.class), signal.watched())
                        .subscribe("move", new Signal.Output(sink, Signal.MOVE))
                        .subscribe("trend", new Signal.Output(sink, Signal.TREND));
    }
}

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
import dev.weir.benchmarks.events.Tick;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Random;

/** An average by 1,000 keys over a window of one second, which holds a million events. */
public final class TimeWindow implements Workload {
    private static final int EVENTS_PER_MS = 1000;

    private static final String EPL = """
            @name('average') select symbol, ts, avg(price) as av, count(*) as n from Tick#time(1 sec) group by symbol;
            """;
    private static final String SIDDHI = """
            define stream Tick(symbol string, price double, ts long);
            from Tick#window.externalTime(ts, 1 sec)
            select symbol, ts, avg(price) as av, count() as n group by symbol insert into Average;
            """;

    public record Output(Sink sink) {
        public void update(String symbol, long ts, double average, long count) {
            sink.add(symbol.hashCode() + (ts << 32), average, count);
        }

        void fromWeir(Row row) {
            sink.add(Markets.symbolHash(row) + (row.getLong(1) << 32), row.getDouble(2), row.getLong(3));
        }

        void fromSiddhi(Object[] row) {
            update((String) row[0], (Long) row[1], (Double) row[2], (Long) row[3]);
        }
    }

    @Override
    public String name() {
        return "timewindow";
    }

    @Override
    public Pool pool(Pool.Extent extent) {
        var random = new Random(Pool.SEED);
        List<String> symbols = Markets.symbols(1000);
        var ticks = new Event[extent.size(2_000_000, 1_100_000)];
        var offsetsMs = new int[ticks.length];
        Arrays.setAll(offsetsMs, i -> i / EVENTS_PER_MS);
        Arrays.setAll(
                ticks,
                i -> new Tick(
                        symbols.get(random.nextInt(symbols.size())),
                        Markets.exactPrice(random),
                        Pool.START_MS + offsetsMs[i]));
        return new Pool(ticks, ticks.length, offsetsMs, ticks.length / EVENTS_PER_MS);
    }

    @Override
    public Contender start(Rival engine, Sink sink) {
        var output = new Output(sink);
        return switch (engine) {
            case WEIR -> new WeirContender(Tick.SCHEMA + EPL, List.of(Tick.class)).listen("average", output::fromWeir);
            case ESPER -> new EsperContender(EPL, List.of(Tick.class)).subscribe("average", output);
            case SIDDHI ->
                new SiddhiContender(SIDDHI)
                        .listen("Average", output::fromSiddhi)
                        .start("Tick");
            case PLAIN -> new ByHand(output);
        };
    }

    private static final class ByHand implements PlainContender {
        private static final int MASK = (1 << 20) - 1;

        private final HashMap<String, Group> groups = new HashMap<>(4096);
        private final ArrayList<Group> byNumber = new ArrayList<>();
        private final long[] timesMs = new long[MASK + 1];
        private final double[] prices = new double[MASK + 1];
        private final int[] groupNumbers = new int[MASK + 1];
        private final Output output;
        private int oldest;
        private int next;

        private static final class Group {
            int number;
            double sum;
            long count;
        }

        ByHand(Output output) {
            this.output = output;
        }

        @Override
        public void on(Event event) {
            var tick = (Tick) event;
            for (; oldest != next && timesMs[oldest] <= tick.getTs() - 1000; oldest = (oldest + 1) & MASK) {
                Group left = byNumber.get(groupNumbers[oldest]);
                left.sum -= prices[oldest];
                left.count--;
            }
            Group group = groupOf(tick.getSymbol());
            timesMs[next] = tick.getTs();
            prices[next] = tick.getPrice();
            groupNumbers[next] = group.number;
            next = (next + 1) & MASK;
            group.sum += tick.getPrice();
            group.count++;
            output.update(tick.getSymbol(), tick.getTs(), group.sum / group.count, group.count);
        }

        private Group groupOf(String symbol) {
            Group group = groups.get(symbol);
            if (group == null) {
                group = new Group();
                group.number = byNumber.size();
                groups.put(symbol, group);
                byNumber.add(group);
            }
            return group;
        }
    }
}

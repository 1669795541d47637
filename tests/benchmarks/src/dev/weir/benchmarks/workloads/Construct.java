package dev.weir.benchmarks.workloads;

import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.Rival;
import dev.weir.benchmarks.Sink;
import dev.weir.benchmarks.Workload;
import dev.weir.benchmarks.engines.EsperContender;
import dev.weir.benchmarks.engines.WeirContender;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Pool;
import dev.weir.benchmarks.events.Tick;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * One construct of the language, in the same words on Weir and Esper. The size is the number of symbols, and takes the
 * place of {@code $} in a window. Each statement {@code out} gives a symbol, a double and a long.
 */
public record Construct(String name, String statements, int size) implements Workload {
    private static final int EVENTS_PER_MS = 100;

    private static final String RECOGNIZE = """
            @name('out') select symbol, low, ts from Tick match_recognize (
              partition by symbol
              measures A.symbol as symbol, last(B.price) as low, C.ts as ts
              pattern (A B+ C)
              define B as B.price < prev(B.price), C as C.price > prev(C.price));
            """;

    private static final String MERGE = """
            create window Totals#unique(symbol) (symbol string, total double, n long);
            on Tick as t merge Totals as w where w.symbol = t.symbol
              when matched then update set total = w.total + t.price, n = w.n + 1
              when not matched then insert select t.symbol as symbol, t.price as total, 1L as n;
            @name('out') select symbol, total, n from Totals;
            """;

    private static final String CONTEXT = """
            create context BySymbol partition by symbol from Tick;
            @name('out') context BySymbol select symbol, sum(price), count(*) from Tick#length(10);
            """;

    private static final String SUBQUERY = """
            @name('out') select symbol, (select sum(price) from Tick#length($) as h where h.symbol = t.symbol), ts
            from Tick as t;
            """;

    private static final String LOOKUP = """
            create window Recent#length($) as Tick;
            insert into Recent select * from Tick;
            @name('out') select symbol, coalesce((select sum(price) from Recent as h where h.symbol = t.symbol), 0), ts
            from Tick as t;
            """;

    private static final String IN = """
            @name('out') select symbol, price, ts from Tick where symbol in (select symbol from Tick(price > 55)#length($));
            """;
    /** Each symbol's oldest row leaves from the middle of all the rows that the aggregate holds. */
    private static final String FIRST = """
            @name('out') select symbol, first(price), count(*) from Tick#groupwin(symbol)#length(10);
            """;

    private static final String MIN_MAX = """
            @name('out') select symbol, max(price + ts) - min(price + ts), ts from Tick#length($);
            """;

    /** The key drifts upwards, so that new rows keep entering the window, anywhere in its order. */
    private static final String SORT = """
            @name('out') select symbol, sum(price), count(*) from Tick#sort($, ts + price * $ / 8192 desc);
            """;

    private static final String BATCH = """
            @name('out') select symbol, coalesce(sum(price), 0), count(*) from Tick#time_batch(50 msec) group by symbol;
            """;

    private static final String ENDS = """
            @name('out') select symbol, last(price) - first(price), count(*)
            from Tick#groupwin(symbol)#length(10) group by symbol;
            """;

    private static final String RANGE = """
            @name('out') select symbol, max(price) - min(price), ts from Tick#time(100 msec)
            where price > 20 group by symbol having count(*) > 1;
            """;

    public record Output(Sink sink) {
        public void update(String symbol, double value, long number) {
            sink.add(symbol.hashCode(), value, number);
        }
    }

    public static List<Workload> ofSize(int size) {
        return Stream.<Workload>of(
                        of("recognize", RECOGNIZE, size),
                        of("merge", MERGE, size),
                        of("context", CONTEXT, size),
                        of("subquery", SUBQUERY, size),
                        of("lookup", LOOKUP, size),
                        of("in", IN, size),
                        of("first", FIRST, size),
                        of("minmax", MIN_MAX, size),
                        of("sort", SORT, size))
                .toList();
    }

    /** Statements of the same kinds as {@link Vwap} and {@link TimeWindow}, with other windows, aggregates and clauses. */
    public static List<Workload> variants() {
        return List.of(of("batch", BATCH, 1000), of("ends", ENDS, 1000), of("range", RANGE, 1000));
    }

    private static Construct of(String kind, String template, int size) {
        return new Construct(kind + "-" + size, template.replace("$", Integer.toString(size)), size);
    }

    @Override
    public List<Rival> engines() {
        return List.of(Rival.WEIR, Rival.ESPER);
    }

    @Override
    public Pool pool(Pool.Extent extent) {
        var random = new Random(Pool.SEED);
        List<String> symbols = Markets.symbols(size);
        int checked = 15 * size;
        var ticks = new Event[extent.size(1_000_000, checked)];
        var offsetsMs = new int[ticks.length];
        Arrays.setAll(offsetsMs, i -> i / EVENTS_PER_MS);
        Arrays.setAll(
                ticks,
                i -> new Tick(
                        symbols.get(random.nextInt(size)), Markets.exactPrice(random), Pool.START_MS + offsetsMs[i]));
        return new Pool(ticks, checked, offsetsMs, ticks.length / EVENTS_PER_MS);
    }

    @Override
    public Contender start(Rival engine, Sink sink) {
        return engine == Rival.WEIR
                ? new WeirContender(Tick.SCHEMA + statements, List.of(Tick.class))
                        .listen("out", row -> sink.add(Markets.symbolHash(row), row.getDouble(1), row.getLong(2)))
                : new EsperContender(statements, List.of(Tick.class)).subscribe("out", new Output(sink));
    }
}

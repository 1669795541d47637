package dev.weir.benchmarks;

import dev.weir.benchmarks.engines.EsperContender;
import dev.weir.benchmarks.engines.WeirContender;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Keyed;
import dev.weir.benchmarks.events.Pool;
import dev.weir.benchmarks.events.Tick;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.management.JMException;
import javax.management.ObjectName;

/** The heap that a held row or an open pattern takes in Weir and in Esper, at two sizes. */
public final class Footprint {
    private static final int EVENTS_PER_MS = 1000;
    private static final int[] SIZES = {100_000, 1_000_000};
    private static final List<Class<? extends Event>> TICKS = List.of(Tick.class);
    private static final List<String> SYMBOLS =
            IntStream.range(0, 100).mapToObj(i -> "S" + i).toList();

    private record Holding(String name, String statement, List<Class<? extends Event>> types) {}

    private static final List<Holding> HOLDINGS = List.of(
            new Holding("time window", "select symbol, ts, avg(price) from Tick#time(1 hour) group by symbol", TICKS),
            new Holding("length window", "select symbol, sum(price) from Tick#length($)", TICKS),
            new Holding(
                    "join window",
                    "select a.ts, b.ts from A#length($) a, B#length($) b where a.id = b.id",
                    Keyed.TYPES),
            new Holding(
                    "open pattern",
                    "select a.ts, b.ts from pattern [every a=A -> b=B(id = a.id) where timer:within(1 hour)]",
                    Keyed.TYPES));

    private Footprint() {}

    public static void main(String[] args) {
        // Esper lets go of a closed runtime only some time later, which would count in favour of what is measured next.
        List<double[]> inWeir = HOLDINGS.stream()
                .map(holding -> bytesPerRow(holding, Rival.WEIR))
                .toList();
        System.out.printf("%-14s %10s %12s %13s %6s%n", "held", "rows", "Weir's bytes", "Esper's bytes", "share");
        for (int i = 0; i < HOLDINGS.size(); i++) {
            double[] weir = inWeir.get(i);
            double[] esper = bytesPerRow(HOLDINGS.get(i), Rival.ESPER);
            for (int size = 0; size < SIZES.length; size++) {
                System.out.printf(
                        Locale.ROOT,
                        "%-14s %,10d %12.1f %13.1f %6.2f%n",
                        HOLDINGS.get(i).name(),
                        SIZES[size],
                        weir[size],
                        esper[size],
                        weir[size] / esper[size]);
            }
        }
    }

    /** For each of the sizes. */
    private static double[] bytesPerRow(Holding holding, Rival engine) {
        // The first use of a construct loads classes and fills caches.
        bytesPerRow(holding, engine, Contender.CHUNK);
        return Arrays.stream(SIZES)
                .mapToDouble(rows -> bytesPerRow(holding, engine, rows))
                .toArray();
    }

    private static double bytesPerRow(Holding holding, Rival engine, int rows) {
        String statement = holding.statement().replace("$", Integer.toString(rows));
        try (Contender contender = engine == Rival.WEIR
                ? new WeirContender(Tick.SCHEMA + Keyed.SCHEMAS + statement, holding.types())
                : new EsperContender(statement, holding.types())) {
            long before = heapInUse();
            send(
                    contender,
                    rows,
                    holding.types().equals(TICKS)
                            ? i -> new Tick(
                                    SYMBOLS.get(i % SYMBOLS.size()), i / 64.0, Pool.START_MS + i / EVENTS_PER_MS)
                            : i -> new Keyed.A(i, Pool.START_MS + i / EVENTS_PER_MS));
            return (double) (heapInUse() - before) / rows;
        }
    }

    /** Nothing but the engine refers to the events afterwards. */
    private static void send(Contender contender, int count, IntFunction<Event> event) {
        var events = new Event[count];
        var offsetsMs = new int[count];
        Arrays.setAll(events, event);
        Arrays.setAll(offsetsMs, i -> i / EVENTS_PER_MS);
        var pool = new Pool(events, count, offsetsMs, count / EVENTS_PER_MS);
        for (int from = 0; from < count; from += Contender.CHUNK) {
            contender.send(pool, from);
        }
    }

    /** A histogram counts live objects exactly, whereas a collector reports whole regions. */
    private static long heapInUse() {
        try {
            String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()});
            return histogram
                    .lines()
                    .map(line -> line.strip().split(" +"))
                    .filter(words -> words.length > 3 && words[0].endsWith(":") && !words[3].contains("Filler"))
                    .mapToLong(words -> Long.parseLong(words[2]))
                    .sum();
        } catch (JMException e) {
            throw new IllegalStateException("This JVM gives no class histogram", e);
        }
    }
}

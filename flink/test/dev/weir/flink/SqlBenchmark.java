package dev.weir.flink;

import java.util.List;
import java.util.Locale;

/** Weir beside Flink SQL, on one mini-cluster. {@code flink/benchmark [WORKLOAD…]} runs it. */
public final class SqlBenchmark {
    private static final int PARALLELISM = 2;
    private static final long CHECKED_EVENTS = 400_000;
    private static final double WARM_UP_SECONDS = 4;
    private static final double TIMED_SECONDS = Double.parseDouble(System.getProperty("weir.seconds", "16"));

    /** A job in both languages. Each puts out a symbol and then whole numbers. */
    record Workload(String name, String epl, String sql) {}

    static final List<Workload> WORKLOADS = List.of(
            new Workload("tumbling", """
                    select symbol, count(*) as n, sum(size) as volume, max(price) as high
                    from Tick#time_batch(1 sec, 0L) group by symbol having count(*) > 0
                    """, """
                    SELECT symbol, COUNT(*), SUM(size), MAX(price)
                    FROM TABLE(TUMBLE(TABLE Tick, DESCRIPTOR(rowtime), INTERVAL '1' SECOND))
                    GROUP BY symbol, window_start, window_end
                    """), new Workload("sliding", """
                    select symbol, sum(size) as volume from Tick#groupwin(symbol)#length(100) group by symbol
                    """, """
                    SELECT symbol, SUM(size) OVER (PARTITION BY symbol ORDER BY rowtime ROWS 99 PRECEDING) FROM Tick
                    """), new Workload("recognize", """
                    select * from Tick match_recognize (
                      partition by symbol measures A.symbol as symbol, A.price as low, C.price as high
                      after match skip past last row
                      pattern (A B C) define B as B.price > A.price, C as C.price > B.price)
                    """, """
                    SELECT * FROM Tick MATCH_RECOGNIZE (
                      PARTITION BY symbol ORDER BY rowtime MEASURES A.price AS low, C.price AS high
                      AFTER MATCH SKIP PAST LAST ROW
                      PATTERN (A B C) DEFINE B AS B.price > A.price, C AS C.price > B.price)
                    """));

    private SqlBenchmark() {}

    public static void main(String[] args) throws Exception {
        List<String> chosen = List.of(args);
        boolean same = true;
        System.out.println("workload    Weir events/s   Flink SQL events/s   ratio   rows     checksums");
        for (Workload workload : WORKLOADS) {
            if (chosen.isEmpty() || chosen.contains(workload.name())) {
                same &= compare(workload);
            }
        }
        MiniFlink.cluster().close();
        System.exit(same ? 0 : 1);
    }

    private static boolean compare(Workload workload) throws Exception {
        Contender.Run weirRun = measure(new WeirContender(workload.epl()));
        Contender.Run sqlRun = measure(new SqlContender(workload.sql()));
        boolean same = weirRun.output().equals(sqlRun.output());
        double weir = weirRun.rate();
        double sql = sqlRun.rate();
        System.out.printf(
                Locale.ROOT,
                "%-10s %,14.0f %,20.0f %7.1f   %-8d %s%n",
                workload.name(),
                weir,
                sql,
                weir / sql,
                weirRun.output().rows(),
                same ? "equal" : "DIFFERENT");
        return same;
    }

    /** The output of a checked run, and the rate of a timed one. Each run's rate sizes the next. */
    private static Contender.Run measure(Contender contender) throws Exception {
        Contender.Run checked = run(contender, CHECKED_EVENTS);
        Contender.Run warmUp = run(contender, checked.rate() * WARM_UP_SECONDS);
        return new Contender.Run(run(contender, warmUp.rate() * TIMED_SECONDS).rate(), checked.output());
    }

    private static Contender.Run run(Contender contender, double events) throws Exception {
        return contender.run(new Ticks(Math.round(events), PARALLELISM), PARALLELISM);
    }
}

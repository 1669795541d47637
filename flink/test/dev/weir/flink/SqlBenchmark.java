package dev.weir.flink;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Weir beside Flink SQL, on one mini-cluster. {@code flink/benchmark [WORKLOAD…]} runs it. */
public final class SqlBenchmark {
    private static final int PARALLELISM = 2;
    private static final long CHECKED_EVENTS = 1_000_000;
    private static final double ROUND_SECONDS = 3;
    private static final int ROUNDS = 3;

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

    /** The checked run and the next warm the JIT compiler up, and size the timed ones, which take turns. */
    private static boolean compare(Workload workload) throws Exception {
        List<Contender> contenders = List.of(new WeirContender(workload.epl()), new SqlContender(workload.sql()));
        List<List<Contender.Run>> runs = new ArrayList<>();
        for (Contender contender : contenders) {
            runs.add(new ArrayList<>(List.of(contender.run(new Ticks(CHECKED_EVENTS, PARALLELISM), PARALLELISM))));
        }
        for (int round = 0; round <= ROUNDS; round++) {
            for (int i = 0; i < contenders.size(); i++) {
                long events = Math.round(runs.get(i).getLast().rate() * ROUND_SECONDS);
                runs.get(i).add(contenders.get(i).run(new Ticks(events, PARALLELISM), PARALLELISM));
            }
        }
        Contender.Output output = runs.get(0).getFirst().output();
        boolean same = output.equals(runs.get(1).getFirst().output());
        double weir = median(runs.get(0));
        double sql = median(runs.get(1));
        System.out.printf(
                Locale.ROOT,
                "%-10s %,14.0f %,20.0f %7.1f   %-8d %s%n",
                workload.name(),
                weir,
                sql,
                weir / sql,
                output.rows(),
                same ? "equal" : "DIFFERENT");
        return same;
    }

    private static double median(List<Contender.Run> runs) {
        return runs.subList(runs.size() - ROUNDS, runs.size()).stream()
                .map(Contender.Run::rate)
                .sorted()
                .toList()
                .get(ROUNDS / 2);
    }
}

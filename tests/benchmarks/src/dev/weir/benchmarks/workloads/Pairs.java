package dev.weir.benchmarks.workloads;

import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.Sink;
import dev.weir.benchmarks.engines.EsperContender;
import dev.weir.benchmarks.engines.SiddhiContender;
import dev.weir.benchmarks.engines.WeirContender;
import dev.weir.benchmarks.events.Keyed;

/** The output of the workloads that match an A with a B. */
public record Pairs(Sink sink) {
    static final String SELECT = "@name('pairs') select a.id as id, a.ts as ats, b.ts as bts from ";

    public void update(long id, long aTs, long bTs) {
        sink.add(id, aTs, bTs);
    }

    Contender onWeir(String statement) {
        return new WeirContender(Keyed.SCHEMAS + statement, Keyed.TYPES)
                .listen("pairs", row -> update(row.getLong(0), row.getLong(1), row.getLong(2)));
    }

    Contender onEsper(String statement) {
        return new EsperContender(statement, Keyed.TYPES).subscribe("pairs", this);
    }

    Contender onSiddhi(String queries) {
        return new SiddhiContender(Keyed.SIDDHI_STREAMS + queries)
                .listen("Pairs", row -> update((Long) row[0], (Long) row[1], (Long) row[2]))
                .start("A", "B");
    }
}

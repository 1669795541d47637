package dev.weir.benchmarks.workloads;

import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.Rival;
import dev.weir.benchmarks.Sink;
import dev.weir.benchmarks.Workload;
import dev.weir.benchmarks.engines.PlainContender;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Keyed;
import dev.weir.benchmarks.events.Pool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** An A, then a B with its id within a second. Half of the As are matched, and about 10,000 are open at a time. */
public final class FollowedBy implements Workload {
    private static final int LAP_MS = 40_000;
    private static final int AS_PER_MS = 13;

    private static final String WEIR = Pairs.SELECT + "pattern [every a=A -> b=B(id=a.id) where timer:within(1 sec)];";

    // The peers' forms are right only while an id has one A and one B at a time, as it does here.
    private static final String ESPER = Pairs.SELECT + "B as b unidirectional, A#time(1 sec) as a where a.id = b.id;";
    private static final String SIDDHI = """
            @primaryKey('id') define table T(id long, ts long);
            from A insert into T;
            from A#window.externalTime(ts, 1 sec) delete T for expired events on T.id == id;
            from B as b join T as a on a.id == b.id
            select a.id, a.ts as ats, b.ts as bts having bts - ats < 1000 insert into Pairs;
            """;

    @Override
    public String name() {
        return "pattern";
    }

    /** Each A has one B, 1 to 2,000 ms later. */
    @Override
    public Pool pool(Pool.Extent extent) {
        var random = new Random(Pool.SEED);
        List<List<Event>> byMs =
                Stream.<List<Event>>generate(ArrayList::new).limit(LAP_MS).toList();
        for (int id = 0; id < LAP_MS * AS_PER_MS; id++) {
            int ms = (id / AS_PER_MS + 1 + random.nextInt(2000)) % LAP_MS;
            byMs.get(ms).add(new Keyed.B(id, Pool.START_MS + ms));
        }
        var events = new Event[2 * LAP_MS * AS_PER_MS];
        var offsetsMs = new int[events.length];
        int count = 0;
        for (int ms = 0; ms < LAP_MS; ms++) {
            List<Event> now = byMs.get(ms);
            for (int i = 0; i < AS_PER_MS; i++) {
                now.add(new Keyed.A(ms * AS_PER_MS + i, Pool.START_MS + ms));
            }
            Collections.shuffle(now, random);
            for (Event event : now) {
                // Copied so that the events lie in memory in the order in which they are sent.
                var keyed = (Keyed) event;
                events[count] = keyed instanceof Keyed.A
                        ? new Keyed.A(keyed.getId(), keyed.getTs())
                        : new Keyed.B(keyed.getId(), keyed.getTs());
                offsetsMs[count++] = ms;
            }
        }
        return new Pool(events, 78_000, offsetsMs, LAP_MS);
    }

    @Override
    public Contender start(Rival engine, Sink sink) {
        var pairs = new Pairs(sink);
        return switch (engine) {
            case WEIR -> pairs.onWeir(WEIR);
            case ESPER -> pairs.onEsper(ESPER);
            case SIDDHI -> pairs.onSiddhi(SIDDHI);
            case PLAIN -> new ByHand(pairs, new HashedRing(14));
        };
    }

    private record ByHand(Pairs pairs, HashedRing open) implements PlainContender {
        private static final long MATCHED = Long.MIN_VALUE;

        @Override
        public void on(Event event) {
            var keyed = (Keyed) event;
            long id = keyed.getId();
            while (open.oldest < open.next && open.times[open.slot(open.oldest)] <= keyed.getTs() - 1000) {
                open.oldest++;
            }
            if (keyed instanceof Keyed.A) {
                open.add(id, keyed.getTs());
                return;
            }
            for (long entry = open.candidate(id); entry >= open.oldest; entry = open.nextCandidate(entry)) {
                int slot = open.slot(entry);
                if (open.ids[slot] == id && open.times[slot] != MATCHED) {
                    pairs.update(id, open.times[slot], keyed.getTs());
                    open.times[slot] = MATCHED;
                }
            }
        }
    }
}

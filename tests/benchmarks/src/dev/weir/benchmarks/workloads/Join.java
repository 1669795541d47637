package dev.weir.benchmarks.workloads;

import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.Rival;
import dev.weir.benchmarks.Sink;
import dev.weir.benchmarks.Workload;
import dev.weir.benchmarks.engines.PlainContender;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Keyed;
import dev.weir.benchmarks.events.Pool;
import java.util.Arrays;
import java.util.Random;

/** Two windows of 1,000 events, joined on equal ids. An event finds one partner on average. */
public final class Join implements Workload {
    private static final int LENGTH = 1000;

    private static final String EPL = Pairs.SELECT + "A#length(1000) as a, B#length(1000) as b where a.id = b.id;";
    private static final String SIDDHI = """
            @primaryKey('ts') @index('id') define table TA(id long, ts long);
            @primaryKey('ts') @index('id') define table TB(id long, ts long);
            from A insert into TA;
            from A#window.length(1000) delete TA for expired events on TA.ts == ts;
            from B insert into TB;
            from B#window.length(1000) delete TB for expired events on TB.ts == ts;
            from A as a join TB as b on a.id == b.id select a.id, a.ts as ats, b.ts as bts insert into Pairs;
            from B as b join TA as a on a.id == b.id select a.id, a.ts as ats, b.ts as bts insert into Pairs;
            """;

    @Override
    public String name() {
        return "join";
    }

    @Override
    public Pool pool(Pool.Extent extent) {
        var random = new Random(Pool.SEED);
        int checked = 100_000;
        var events = new Event[extent.size(1_000_000, checked)];
        Arrays.setAll(
                events,
                i -> random.nextInt(2) == 0
                        ? new Keyed.A(random.nextInt(LENGTH), i)
                        : new Keyed.B(random.nextInt(LENGTH), i));
        return new Pool(events, checked);
    }

    @Override
    public Contender start(Rival engine, Sink sink) {
        var pairs = new Pairs(sink);
        return switch (engine) {
            case WEIR -> pairs.onWeir(EPL);
            case ESPER -> pairs.onEsper(EPL);
            case SIDDHI -> pairs.onSiddhi(SIDDHI);
            case PLAIN -> byHand(pairs, LENGTH);
        };
    }

    static Contender byHand(Pairs pairs, int length) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(length);
        return new ByHand(pairs, length, new HashedRing(bits), new HashedRing(bits));
    }

    private record ByHand(Pairs pairs, int length, HashedRing as, HashedRing bs) implements PlainContender {
        @Override
        public void on(Event event) {
            var keyed = (Keyed) event;
            long id = keyed.getId();
            long ts = keyed.getTs();
            boolean isA = keyed instanceof Keyed.A;
            HashedRing own = isA ? as : bs;
            HashedRing other = isA ? bs : as;
            if (own.next - own.oldest == length) {
                own.oldest++;
            }
            own.add(id, ts);
            for (long entry = other.candidate(id); entry >= other.oldest; entry = other.nextCandidate(entry)) {
                int slot = other.slot(entry);
                if (other.ids[slot] == id) {
                    pairs.update(id, isA ? ts : other.times[slot], isA ? other.times[slot] : ts);
                }
            }
        }
    }
}

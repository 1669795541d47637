package dev.weir.benchmarks.workloads;

import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.Rival;
import dev.weir.benchmarks.Sink;
import dev.weir.benchmarks.Workload;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Keyed;
import dev.weir.benchmarks.events.Pool;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * A control for {@link HeldRows}, in which the keys that events look up grow in number with the rows. Here the same
 * statement starts with an A for each id, and the Bs ask for only a thousand of them. So what the held rows cost in work
 * shows apart from what they cost in cache misses.
 */
public record IdleRows(HeldRows held) implements Workload {
    private static final int BUSY_IDS = 1000;

    public static List<Workload> ofSizes(int... sizes) {
        return HeldRows.ofSizes(sizes).stream()
                .<Workload>map(held -> new IdleRows((HeldRows) held))
                .toList();
    }

    @Override
    public String name() {
        return held.name().replace("held", "idle");
    }

    @Override
    public List<Rival> engines() {
        return List.of(Rival.WEIR, Rival.ESPER);
    }

    /** A pattern uses its A up, so there each B is followed by another. */
    @Override
    public Pool pool(Pool.Extent extent) {
        var random = new Random(Pool.SEED);
        boolean refills = held.name().contains("pattern");
        int checked = 4 * BUSY_IDS;
        var events = new Event[extent.size(2_000_000, checked)];
        for (int i = 0; i < events.length; i++) {
            events[i] = refills && i % 2 == 1
                    ? new Keyed.A(((Keyed) events[i - 1]).getId(), i)
                    : new Keyed.B((long) random.nextInt(BUSY_IDS) * held.rows() / BUSY_IDS, i);
        }
        return new Pool(events, checked);
    }

    @Override
    public Contender start(Rival engine, Sink sink) {
        Contender contender = held.start(engine, sink);
        var as = new Event[held.rows()];
        Arrays.setAll(as, id -> new Keyed.A(id, id));
        var pool = new Pool(as, as.length);
        for (int from = 0; from < as.length; from += Contender.CHUNK) {
            contender.send(pool, from);
        }
        return contender;
    }
}

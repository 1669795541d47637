package dev.weir.benchmarks.workloads;

import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.Rival;
import dev.weir.benchmarks.Sink;
import dev.weir.benchmarks.Workload;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Keyed;
import dev.weir.benchmarks.events.Pool;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How the cost of an event grows with the rows that a statement holds. Each B is followed by an A with its id, drawn
 * from as many ids as a window has rows. So a look-up finds one row on average at every size, and the pattern has
 * one open state for each id.
 *
 * @param name ends in the number of rows that the statement holds
 * @param rows of each window; the join has two
 */
public record HeldRows(String name, String statement, int rows) implements Workload {
    private static final String JOIN = Pairs.SELECT + "A#length($) as a, B#length($) as b where a.id = b.id;";
    private static final String SUBQUERY = """
            @name('pairs') select id, (select count(*) from A#length($) as a where a.id = b.id) as n, ts from B as b;
            """;
    private static final String PATTERN = Pairs.SELECT + "pattern [every a=A -> b=B(id=a.id)];";

    public static List<Workload> ofSizes(int... sizes) {
        return Stream.of(
                        of("join", JOIN, 2, sizes),
                        of("subquery", SUBQUERY, 1, sizes),
                        of("pattern", PATTERN, 1, sizes))
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<Workload> of(String kind, String template, int windows, int[] sizes) {
        return IntStream.of(sizes)
                .mapToObj(rows -> new HeldRows(
                        "held-" + kind + "-" + rows,
                        template.replace("$", Integer.toString(rows / windows)),
                        rows / windows));
    }

    @Override
    public List<Rival> engines() {
        return name.contains("join") ? List.of(Rival.WEIR, Rival.ESPER, Rival.PLAIN) : List.of(Rival.WEIR, Rival.ESPER);
    }

    @Override
    public Pool pool(Pool.Extent extent) {
        var random = new Random(Pool.SEED);
        int checked = 4 * rows;
        var events = new Event[extent.size(2_000_000, checked)];
        for (int i = 0; i < events.length; i += 2) {
            long id = random.nextInt(rows);
            events[i] = new Keyed.B(id, i);
            events[i + 1] = new Keyed.A(id, i + 1);
        }
        return new Pool(events, checked);
    }

    @Override
    public Contender start(Rival engine, Sink sink) {
        var pairs = new Pairs(sink);
        return switch (engine) {
            case WEIR -> pairs.onWeir(statement);
            case PLAIN -> Join.byHand(pairs, rows);
            default -> pairs.onEsper(statement);
        };
    }
}

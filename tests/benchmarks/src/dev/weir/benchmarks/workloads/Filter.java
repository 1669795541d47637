package dev.weir.benchmarks.workloads;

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
import dev.weir.benchmarks.events.Sample;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** One filter that half the events pass. */
public final class Filter implements Workload {
    private static final String WEIR = """
            create schema Sample(ts long, value double);
            @name('low') select ts, value from Sample(value <= 0.5);
            """;
    private static final String ESPER = "@name('low') select * from Sample(value <= 0.5);";
    private static final String SIDDHI = """
            define stream Sample(ts long, value double);
            from Sample[value <= 0.5] select ts, value insert into Low;
            """;

    public record Output(Sink sink) {
        public void update(Sample sample) {
            sink.add(sample.getTs(), sample.getValue(), 0);
        }
    }

    @Override
    public String name() {
        return "filter";
    }

    @Override
    public Pool pool(Pool.Extent extent) {
        var random = new Random(Pool.SEED);
        var samples = new Event[1_000_000];
        Arrays.setAll(samples, i -> new Sample(i, random.nextDouble()));
        return new Pool(samples, samples.length);
    }

    @Override
    public Contender start(Rival engine, Sink sink) {
        var output = new Output(sink);
        return switch (engine) {
            case WEIR ->
                new WeirContender(WEIR, List.of(Sample.class))
                        .listen("low", row -> sink.add(row.getLong(0), row.getDouble(1), 0));
            case ESPER -> new EsperContender(ESPER, List.of(Sample.class)).subscribe("low", output);
            case SIDDHI ->
                new SiddhiContender(SIDDHI)
                        .listen("Low", row -> sink.add((Long) row[0], (Double) row[1], 0))
                        .startBatched("Sample");
            case PLAIN ->
                (PlainContender) event -> {
                    if (event instanceof Sample sample && sample.getValue() <= 0.5) {
                        output.update(sample);
                    }
                };
        };
    }
}

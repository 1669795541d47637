package dev.weir.flink;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.cluster.Clock;
import dev.weir.embed.Rules;
import dev.weir.engine.Rows;
import dev.weir.flink.connector.Input;
import dev.weir.flink.shuffle.Event;
import dev.weir.flink.shuffle.Route;
import dev.weir.flink.task.StagePlan;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.Ordering;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.connector.datagen.source.GeneratorFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The operators that a project's job has for its rules. */
final class WeirContender extends Contender {
    private final ModulePlan module;

    WeirContender(String statement) {
        module = Rules.compile("create schema Tick(time long, symbol string, price long, size long);" + " @name('out') "
                        + statement)
                .plan();
    }

    @Override
    void build(StreamExecutionEnvironment flink, Ticks ticks) {
        Topology topology = new Topology(flink);
        EventType type = module.eventTypes().getFirst();
        int in = topology.port("ticks", new Flow(null, type));
        int out = topology.port("rules", new Flow("out", type));
        // One more a lane, which closes the last window as the end of the input does in Flink SQL.
        Ticks withEnds = new Ticks(ticks.count() + ticks.lanes(), ticks.lanes());
        topology.addSource(
                new Input("ticks", source(new Generator(withEnds, type, in), withEnds, Event.TYPE), ticks.lanes()),
                new Clock("time", Ordering.NONE),
                List.of(in));
        new Stages(topology, "rules", module, new StagePlan.Settings(Ordering.NONE, ZoneOffset.UTC, 0, true, null))
                .add(List.of(new Stages.Entrance(in, type, Route.Takes.ALL)), Map.of("out", out));
        topology.sendersOf(out).getFirst().sinkTo(sink(event -> event.isTick() ? 0 : hash(event.row())));
    }

    private static long hash(Row row) {
        long hash = row.getString(0).length();
        for (int column = 1; column < row.type().size(); column++) {
            hash = hash(hash, row.getLong(column));
        }
        return hash;
    }

    private static final class Generator implements GeneratorFunction<Long, Event> {
        private static final long serialVersionUID = 1L;
        private static final List<String> SYMBOLS =
                IntStream.range(0, Ticks.SYMBOLS).mapToObj(i -> "S" + i).toList();

        private final Ticks ticks;
        private final EventType type;
        private final int port;
        private transient RowWriter row;
        private transient Event event;

        Generator(Ticks ticks, EventType type, int port) {
            this.ticks = ticks;
            this.type = type;
            this.port = port;
        }

        @Override
        public void open(SourceReaderContext context) {
            row = Rows.writer(type);
            event = new Event();
        }

        @Override
        public Event map(Long index) {
            noteEvent(index, ticks);
            long number = ticks.number(index);
            if (number >= ticks.count() - ticks.lanes()) {
                return event.setToTick(Ticks.timeMs(number) + 1_000);
            }
            row.setLong(0, Ticks.timeMs(number));
            row.setString(1, SYMBOLS.get(Ticks.symbol(number)));
            row.setLong(2, Ticks.price(number));
            row.setLong(3, Ticks.size(number));
            event.set(port, row, false).stamp().set(Ticks.timeMs(number), ticks.lane(index), 0, false);
            return event;
        }
    }
}

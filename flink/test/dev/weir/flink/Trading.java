package dev.weir.flink;

import dev.weir.adapters.kafka.KafkaBroker;
import dev.weir.api.RowWriter;
import dev.weir.cluster.Spool;
import dev.weir.embed.Rules;
import dev.weir.embed.scenario.SendsAndSteps.Result;
import dev.weir.engine.Rows;
import dev.weir.formats.write.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Rules of three stages, with windows and timers, and their seeded input: out of order, and with equal times. */
final class Trading {
    static final int PARTITIONS = 3;
    static final String CLOCK = "timeField = time, maxDelay = 100 ms";
    static final String RULES = """
            create schema Tick(time long, symbol string, venue string, size int);
            @name('volume') insert into Volume
              select symbol, venue, sum(size) as volume from Tick#time(2 sec) group by symbol;
            @name('busiest')
              select venue, max(volume) as top, sum(volume) as total from Volume#groupwin(venue)#length(5) group by venue;
            @name('quiet') select a.symbol as symbol, a.time as since
              from pattern [every a=Tick -> (timer:interval(300 msec) and not Tick(symbol = a.symbol))];
            @name('all') select count(*) as ticks, sum(size) as total from Tick output last every 1 sec;
            """;

    private static final long MAX_DELAY_MS = 100;

    private Trading() {}

    private static long timeMs(int tick) {
        return 1_700_000_000_123L + 7L * (tick / PARTITIONS);
    }

    private static Map<String, Object> tick(int number) {
        Random random = new Random(number * 0x9E3779B97F4A7C15L);
        return Map.of(
                "time",
                timeMs(number),
                "symbol",
                "S" + random.nextInt(50),
                "venue",
                "V" + random.nextInt(8),
                "size",
                random.nextInt(1000));
    }

    /** Each partition gets its ticks swapped in pairs. The bounds are multiples of six. */
    static void send(KafkaBroker broker, String topic, int from, int to) {
        try (KafkaProducer<String, String> producer = broker.producer()) {
            for (int i = from; i < to; i++) {
                int number = i - i % 6 + (i + PARTITIONS) % 6;
                producer.send(new ProducerRecord<>(topic, number % PARTITIONS, null, JsonText.of(tick(number))));
            }
        }
    }

    /** A single engine's rows, up to the watermark that so many ticks bring about. */
    static List<Result> expected(String rules, int ticks, String... statements) {
        Rules compiled = Rules.compile(rules);
        long watermarkMs = timeMs(ticks - 1) - MAX_DELAY_MS - 1;
        List<Spool.Item> input = new ArrayList<>();
        for (int number = 0; timeMs(number) <= watermarkMs; number++) {
            RowWriter row = Rows.writer(compiled.eventTypes().getFirst());
            row.fill(tick(number));
            input.add(new Spool.Item(timeMs(number), 0, row, false));
        }
        input.add(Spool.Item.clockStep(watermarkMs));
        return SingleEngine.run(compiled, true, List.of(statements), input);
    }

    static List<String> json(List<Result> results) {
        return results.stream().map(result -> JsonText.of(result.row())).toList();
    }
}

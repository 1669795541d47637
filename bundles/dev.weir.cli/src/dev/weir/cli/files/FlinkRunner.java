package dev.weir.cli.files;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.cli.Terminal;
import dev.weir.cluster.JobException;
import dev.weir.cluster.JobOptions;
import dev.weir.cluster.LocalFlink;
import dev.weir.cluster.RulesJob;
import dev.weir.cluster.Spool;
import dev.weir.embed.Rules;
import dev.weir.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Runs rules on a local Flink. The events are spooled until the input ends, so that they are read, merged and put in
 * order by the same code as without Flink.
 */
final class FlinkRunner implements Runner {
    /** @param project whose classes the rules may use */
    record Setup(
            LocalFlink flink,
            Rules rules,
            @Nullable Project project,
            List<String> printed,
            ZoneId zone,
            boolean timed,
            RunFaults faults,
            Terminal terminal)
            implements Factory {
        Setup {
            RulesJob.refusalOf(rules.plan()).ifPresent(reason -> {
                throw new JobException("the rules cannot run on Flink: " + reason);
            });
        }

        @Override
        public Runner start(long timeMs, Output output) {
            try {
                return new FlinkRunner(this, timeMs, output);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final Setup setup;
    private final Output output;
    private final RulesJob job;
    private final List<String> types;
    private final Spool.Writer events;
    private long nowMs;

    private FlinkRunner(Setup setup, long timeMs, Output output) throws IOException {
        this.setup = setup;
        this.output = output;
        Rules rules = setup.rules();
        job = new RulesJob(
                rules.plan(),
                setup.zone(),
                setup.timed(),
                setup.printed(),
                ClockUse.batchedByEvents(rules.plan()),
                setup.flink().file("events").toString(),
                setup.flink().file("rows").toString());
        types = rules.eventTypes().stream().map(EventType::name).toList();
        events = new Spool.Writer(Path.of(job.input()), rules.eventTypes(), rules.classLoader());
        events.write(Spool.Item.clockStep(timeMs));
        nowMs = timeMs;
    }

    @Override
    public long nowMs() {
        return nowMs;
    }

    @Override
    public void advanceTo(long timeMs) {
        nowMs = Math.max(nowMs, timeMs);
    }

    @Override
    public void send(Row event) {
        try {
            events.write(new Spool.Item(nowMs, types.indexOf(event.type().name()), event, false));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Pending finish() throws IOException {
        events.write(Spool.Item.clockStep(nowMs));
        events.close();
        setup.flink()
                .run(
                        job,
                        setup.project(),
                        JobOptions.NONE,
                        setup.terminal().err()::println,
                        setup.terminal().err()::println);
        List<EventType> kinds = job.outputTypes();
        long timerMs = Long.MAX_VALUE;
        Map<String, Integer> gathered = new LinkedHashMap<>();
        job.batched().forEach(name -> gathered.put(name, 0));
        try (Spool.Reader rows = new Spool.Reader(
                Files.newInputStream(Path.of(job.output())),
                kinds,
                setup.rules().classLoader())) {
            for (Spool.Item item = rows.read(); item != null; item = rows.read()) {
                Row row = requireNonNull(item.row());
                if (item.kind() < job.printed().size()) {
                    output.print(job.printed().get(item.kind()), item.removal(), item.timeMs(), row);
                } else if (row.type().equals(RulesJob.FAILURE)) {
                    setup.faults().statementFailed(new JobException(String.valueOf(row.getString("message"))));
                } else if (row.type().equals(RulesJob.TIMER)) {
                    timerMs = Math.min(timerMs, row.getLong("dueMs"));
                } else {
                    gathered.merge(String.valueOf(row.getString("statement")), row.getInt("events"), Integer::sum);
                }
            }
        }
        return new Pending(timerMs == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(timerMs), gathered);
    }

    @Override
    public void close() {
        try {
            events.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

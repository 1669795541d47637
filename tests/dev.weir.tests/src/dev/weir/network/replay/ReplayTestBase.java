package dev.weir.network.replay;

import static dev.weir.api.admin.ReplayOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.api.adapter.Lookups;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.api.admin.ReplayedAlert;
import dev.weir.engine.Rows;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.Networks;
import dev.weir.journal.Journal;
import dev.weir.journal.JournalOptions;
import dev.weir.journal.SimulatedDisk;
import dev.weir.network.Version;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.EventBatch;
import dev.weir.network.journal.History;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Writes a journal, with times counted from the epoch, and replays it. */
abstract class ReplayTestBase {
    static final EventType TICK =
            EventType.of("Tick", new Property("key", Scalar.STRING), new Property("n", Scalar.LONG));
    static final String SCHEMA = "create schema Tick(key string, n long);\n";
    static final String FEED = "adapter feed: tcp(port = 0) emits Tick\n";
    static final String NETWORK = FEED + "processor rules: \"rules.epl\"\nfeed -> rules";
    static final ReplayOptions FIRST_MINUTE = DEFAULT.between(0, 60_000);

    @TempDir
    Path folder;

    final SimulatedDisk disk = new SimulatedDisk();
    final List<String> alerts = new ArrayList<>();
    final List<ReplayReport> reports = new ArrayList<>();
    Journal journal;

    @BeforeEach
    void deploy() throws IOException {
        journal = Journal.open(disk, Path.of("/journal"), JournalOptions.DEFAULT.withSegmentBytes(4 << 10));
        append(0, new Entry.Deployed("id", 1, 0, Entry.Deployed.NOT_FILLED, false));
    }

    @AfterEach
    void close() throws IOException {
        journal.close();
    }

    void append(long timeMs, Entry entry) throws IOException {
        journal.append(timeMs, 1, entry.encode());
        journal.sync();
    }

    void record(long timeMs, String node, EventType type, List<Map<String, Object>> events) throws IOException {
        EventBatch batch = new EventBatch(node);
        RowWriter row = Rows.writer(type);
        for (Map<String, Object> event : events) {
            row.fill(event);
            batch.add(row);
        }
        append(timeMs, batch.take(0, (event, reason) -> {
            throw new AssertionError(reason);
        }));
    }

    void ticks(long timeMs, String key, long... values) throws IOException {
        record(
                timeMs,
                "feed",
                TICK,
                LongStream.of(values)
                        .mapToObj(n -> Map.<String, Object>of("key", key, "n", n))
                        .toList());
    }

    /** Files are given as names and texts in turn. */
    Rules project(String... files) throws IOException {
        Path project = Files.createTempDirectory(folder, "project");
        for (int i = 0; i < files.length; i += 2) {
            TestFiles.write(project, files[i], files[i + 1]);
        }
        NetworkAnalysis analysis = Networks.compile(project);
        assertThat(analysis.plan()).as("%s", analysis.diagnostics()).isPresent();
        return new Rules(
                analysis.plan().orElseThrow(),
                getClass().getClassLoader(),
                text -> analysis.node("rules")
                        .flatMap(node ->
                                node.rules().analysis().analyzeQuery(text).plan())
                        .map(query -> new Version.Query(text, "rules", query)));
    }

    Rules rules(String text) throws IOException {
        return project("network.epn", NETWORK, "rules.epl", SCHEMA + text);
    }

    ReplayReport replay(Rules deployed, Rules proposed, ReplayOptions options) throws IOException {
        alerts.clear();
        reports.clear();
        new Replay(new History(journal), Lookups.NONE, deployed, proposed, options, new Replay.Listener() {
                    @Override
                    public void alert(ReplayedAlert alert) {
                        String stream = alert.stream().equals("insert") ? "" : " removed";
                        alerts.add("%s %s%s %d %s"
                                .formatted(
                                        alert.change(),
                                        alert.statement(),
                                        stream,
                                        alert.time(),
                                        alert.row().values()));
                    }

                    @Override
                    public void report(ReplayReport report) {
                        reports.add(report);
                    }
                })
                .run();
        assertThat(reports.getLast().done()).isTrue();
        return reports.getLast();
    }
}

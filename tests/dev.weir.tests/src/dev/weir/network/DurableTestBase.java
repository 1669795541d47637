package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.Row;
import dev.weir.api.admin.JournalStatus;
import dev.weir.api.admin.LogEntry;
import dev.weir.journal.SimulatedDisk;
import dev.weir.network.pojos.Script;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a durable application on a disk that can lose power, fill up and be damaged. */
public abstract class DurableTestBase {
    /** Snapshots are taken only on a deployment and at a stop, so a test knows where they are. */
    protected static final String HEADER = "network Test(durable = true, snapshotEvery = 1 day)\n";

    protected static final String STRAIGHT = HEADER + NetworkTestBase.STRAIGHT;
    protected static final String TOTAL = "@Name('total') select sum(n) as total from Tick;\n";

    @TempDir
    protected Path folder;

    protected SimulatedDisk disk = new SimulatedDisk();
    protected TestNetwork network;

    /** What the script {@code keep} has been given in all runs, by sequence number. */
    protected final Map<Long, Row> delivered = new ConcurrentSkipListMap<>();

    /** The scripts of every run. */
    protected final Map<String, Script> scripts = new HashMap<>();

    private final List<String> contradictions = new CopyOnWriteArrayList<>();

    protected DurableTestBase() {}

    @BeforeEach
    final void createNetwork() {
        scripts.put("keep", (event, origin, emitter) -> {
            Row before = delivered.put(origin.sequence(), event.retain());
            if (before != null && !before.toMap().equals(event.toMap())) {
                contradictions.add(origin.sequence() + " was " + before.toMap() + ", then " + event.toMap());
            }
            network.kept.add(event.retain());
        });
        open(new TestArchive(disk, Path.of("/test")));
    }

    @AfterEach
    final void stopNetwork() {
        network.close();
        assertThat(contradictions).as("numbers that were given to two events").isEmpty();
    }

    protected final void open(TestArchive archive) {
        network = new TestNetwork(folder);
        network.archive = archive;
        scripts.forEach(network::script);
    }

    protected final void script(String name, Script script) {
        scripts.put(name, script);
        network.script(name, script);
    }

    /** Ends the run with the disk as this leaves it, and makes a network that has not recovered yet. */
    protected final void end(UnaryOperator<SimulatedDisk> how) {
        disk = how.apply(disk);
        network.close();
        List<Release> releases = network.archive.releases();
        open(network.archive.on(disk));
        // A POJO finds its scripts through the release, which outlives the run.
        releases.replaceAll(release -> network.releaseOf(release.plan()));
    }

    /** Loses power, and comes back. */
    protected final void crash() {
        end(running -> running.powerLoss(new Random(1)));
        network.recover();
    }

    protected final void restart() {
        end(running -> running);
        network.recover();
    }

    /** One column of all that has been delivered, with no number left out. */
    protected final List<Long> delivered(String column) {
        assertThat(delivered.keySet())
                .containsExactlyElementsOf(
                        LongStream.rangeClosed(1, delivered.size()).boxed().toList());
        return delivered.values().stream().map(row -> row.getLong(column)).toList();
    }

    protected final JournalStatus journal() {
        return network.status().journal();
    }

    protected final List<Path> files(String extension) {
        return disk.files().stream()
                .filter(file -> file.toString().endsWith(extension))
                .toList();
    }

    protected final String warnings() {
        return network.log.stream().map(LogEntry::message).collect(Collectors.joining("\n"));
    }
}

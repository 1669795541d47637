package dev.weir.server;

import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.epn.Networks;
import dev.weir.formats.write.JsonText;
import dev.weir.journal.Disk;
import dev.weir.journal.Journal;
import dev.weir.journal.JournalOptions;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.EventReader;
import dev.weir.network.journal.History;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.plan.network.ProcessorPlan;
import dev.weir.project.ProjectBundle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Works out what an application with one processor has to have put out, from its whole journal. It drives a bare
 * engine, and uses no snapshot and nothing of the network's recovery.
 */
final class JournalOracle {
    private final Path application;
    private final Path scratch;
    private final ClassLoader classes = JournalOracle.class.getClassLoader();
    private final Map<String, NetworkPlan> plansByRules = new HashMap<>();
    private final Map<String, List<String>> linesBySink = new HashMap<>();
    private Engine engine;

    JournalOracle(Path application, Path scratch) {
        this.application = application;
        this.scratch = scratch;
    }

    /** Each sink's events, as lines of JSON. */
    Map<String, List<String>> replay() throws IOException {
        EventReader reader = new EventReader(classes);
        try (Journal journal = Journal.open(Disk.REAL, application.resolve("journal"), JournalOptions.DEFAULT)) {
            new History(journal).readEntries(0, journal.synced(), (number, timeMs, entry) -> {
                if (entry.movesClock()) {
                    engine.advanceTo(timeMs);
                }
                if (entry instanceof Entry.Events events) {
                    reader.read(
                            events, event -> engine.input(event.type().name()).send(event));
                } else if (entry instanceof Entry.Deployed deployed) {
                    deploy(deployed);
                }
            });
        }
        return linesBySink;
    }

    private void deploy(Entry.Deployed deployed) throws IOException {
        Path project = scratch.resolve("v" + deployed.version());
        ProjectBundle.unpack(application.resolve(deployed.version() + ".jar"), project);
        NetworkPlan plan = plansByRules.computeIfAbsent(
                Files.readString(project.resolve("rules.epl")),
                rules -> Networks.compile(project, classes).plan().orElseThrow());
        ProcessorPlan processor = (ProcessorPlan) plan.node("rules").orElseThrow();
        Engine next = Engine.start(processor.module(), EngineOptions.defaults(), deployed.startMs());
        if (engine != null) {
            next.restore(engine.save());
        }
        for (Connection connection : plan.connectionsFrom("rules")) {
            List<String> lines = linesBySink.computeIfAbsent(connection.to(), sink -> new ArrayList<>());
            connection.flows().forEach(flow -> next.addListener(flow.statement(), row -> lines.add(JsonText.of(row))));
        }
        engine = next;
    }
}

package dev.weir.bench.suite;

import dev.weir.api.Row;
import dev.weir.bench.Bench;
import dev.weir.bench.Deployed;
import dev.weir.bench.Driver;
import dev.weir.bench.Parts;
import dev.weir.bench.Run;
import dev.weir.bench.inside.Checksum;
import dev.weir.bench.load.Stamp;
import dev.weir.bench.load.Tape;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The application {@code feed -> rules -> results}. Every event that is sent to it, warm-up included, is later given to
 * a model too, and the two must put out the same.
 */
public final class Trial {
    /** Declares the usual middle node. Settings may follow. */
    public static final String PROCESSOR = "processor rules: \"rules.epl\"";

    private final Bench bench;
    private final CheckedProject project;
    private final Deployed application;
    private final List<Played> played = new ArrayList<>();

    /** A lap of events for each connection, and its tape. */
    public record Traffic(List<List<Row>> laps, List<Tape> tapes) {
        public static Traffic of(List<List<Row>> laps, Stamp... stamps) {
            return new Traffic(
                    laps,
                    laps.stream().map(lap -> Tape.of(lap, List.of(stamps))).toList());
        }
    }

    private record Played(List<Row> lap, long events) {}

    public Trial(Bench bench, String type, String rules) throws IOException {
        this(bench, bench.newProject(), type, rules, PROCESSOR);
    }

    /** @param middle the declaration of the node named {@code rules} */
    public Trial(Bench bench, Path folder, String type, String rules, String middle) throws IOException {
        this.bench = bench;
        project = CheckedProject.of(bench, folder, rules);
        application = project.deploy(
                Parts.source("feed", List.of(type), bench.wiring()) + middle + "\nfeed -> rules -> results\n");
    }

    /** Warms up, and measures as many events as the server takes. */
    public Run flatOut(Traffic traffic) throws IOException, InterruptedException {
        bench.say("sending as fast as the server reads");
        return run(traffic, 0, bench.length().warmUp(), bench.length().measured());
    }

    /** Measures an application that is warm. */
    public Run at(long eventsPerSecond, Traffic traffic) throws IOException, InterruptedException {
        return at(eventsPerSecond, traffic, bench.length().measured());
    }

    public Run at(long eventsPerSecond, Traffic traffic, Duration length) throws IOException, InterruptedException {
        bench.say(String.format(Locale.ROOT, "sending %,d events a second", eventsPerSecond));
        return run(traffic, eventsPerSecond, length.dividedBy(4), length);
    }

    private Run run(Traffic traffic, long rate, Duration leadIn, Duration length)
            throws IOException, InterruptedException {
        Run run = new Driver(application, bench.wiring()).run(Map.of("feed", traffic.tapes), rate, leadIn, length);
        for (int i = 0; i < traffic.laps.size(); i++) {
            played.add(new Played(traffic.laps.get(i), run.sentEach().get(i)));
        }
        return run;
    }

    /** Undeploys, and compares. No two connections of a run may have had events of the same key. */
    public void verify(String what, Model model) throws IOException {
        application.close();
        bench.say("checking the output");
        Checksum expected = new Checksum();
        played.forEach(connection -> expected.addAll(model.over(connection.lap, connection.events)));
        project.verify(what, expected);
    }
}

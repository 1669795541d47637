package dev.weir.differential;

import dev.weir.embed.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compares Weir with Esper on random scenarios. {@code tests/conformance/README.md} says how to run it. */
public final class Differential {
    private static final String USAGE = """
            usage: Differential compare FOLDER SEED COUNT RECORDER...
                     writes and records COUNT scenarios, and counts those in which Weir differs
                   Differential shrink FOLDER FILE LIMIT RECORDER...
                     shrinks the first LIMIT differences of a recorded file into FOLDER/shrunk.scenario.yaml""";

    private final Path folder;
    private final Recorder recorder;

    private Differential(Path folder, Recorder recorder) {
        this.folder = folder;
        this.recorder = recorder;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 5 || !List.of("compare", "shrink").contains(args[0])) {
            System.err.println(USAGE);
            System.exit(2);
        }
        Differential run = new Differential(
                Files.createDirectories(Path.of(args[1])),
                new Recorder(List.of(args).subList(4, args.length)));
        if (args[0].equals("compare")) {
            run.compare(Long.parseLong(args[2]), Integer.parseInt(args[3]));
        } else {
            run.shrink(Path.of(args[2]), Integer.parseInt(args[3]));
        }
    }

    private void compare(long seed, int count) throws IOException, InterruptedException {
        System.out.println("family           recorded  only Weir accepts  only Esper accepts  other rows");
        for (Family family : Family.values()) {
            Path recorded = recorder.record(family.trials(seed, count), folder, family.title() + "-" + seed);
            List<Difference> differences = Difference.findIn(recorded);
            System.out.printf(
                    "%-16s %8d %18d %19d %11d%n",
                    family.title(),
                    Scenario.readAll(recorded).size(),
                    count(differences, Difference.Kind.ONLY_WEIR_ACCEPTS),
                    count(differences, Difference.Kind.ONLY_ESPER_ACCEPTS),
                    count(differences, Difference.Kind.OTHER_ROWS));
        }
    }

    private void shrink(Path recorded, int limit) throws IOException, InterruptedException {
        Shrinker shrinker = new Shrinker(recorder, folder);
        List<Trial> shrunk = new ArrayList<>();
        for (Difference difference : Difference.findIn(recorded)) {
            // Any broken statement would pass for a smaller case of one that Esper rejects.
            if (difference.kind() != Difference.Kind.ONLY_WEIR_ACCEPTS && shrunk.size() < limit) {
                shrunk.add(shrinker.shrink(difference));
            }
        }
        System.out.println(shrunk.isEmpty() ? "Nothing to shrink." : recorder.record(shrunk, folder, "shrunk"));
    }

    private static long count(List<Difference> differences, Difference.Kind kind) {
        return differences.stream()
                .filter(difference -> difference.kind() == kind)
                .count();
    }
}

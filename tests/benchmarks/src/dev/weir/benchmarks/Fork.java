package dev.weir.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a trial in a JVM of its own, so that no engine inherits another's profiles or garbage. */
final class Fork {
    private static final List<String> OPTIONS =
            List.of("-Xms3g", "-Xmx3g", "-Xmn1g", "-XX:+AlwaysPreTouch", "-XX:+UseParallelGC");

    /** As the server has them. Other systems' JVMs do not know the option. */
    private static final List<String> HUGE_PAGES =
            "Linux".equals(System.getProperty("os.name")) ? List.of("-XX:+UseTransparentHugePages") : List.of();

    private Fork() {}

    /** The child's side: {@code WORKLOAD ENGINE ROUNDS ROUND_MS RESULT_FILE}. */
    public static void main(String[] args) throws IOException {
        Workload workload = Workloads.named(List.of(args[0])).getFirst();
        Measurement result =
                Trial.time(workload, Rival.valueOf(args[1]), Integer.parseInt(args[2]), Integer.parseInt(args[3]));
        Files.writeString(Path.of(args[4]), result.toJson());
    }

    static Measurement run(Workload workload, Rival engine, int rounds, int roundMs, List<String> moreOptions)
            throws IOException, InterruptedException {
        Path result = Files.createTempFile("weir-benchmark", ".json");
        try {
            var command = new ArrayList<String>();
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(OPTIONS);
            command.addAll(HUGE_PAGES);
            command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
            command.addAll(moreOptions);
            command.addAll(List.of("-cp", System.getProperty("java.class.path"), Fork.class.getName()));
            command.addAll(List.of(
                    workload.name(),
                    engine.name(),
                    Integer.toString(rounds),
                    Integer.toString(roundMs),
                    result.toString()));
            Process child =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            child.getInputStream().transferTo(System.err);
            if (child.waitFor() != 0) {
                throw new IOException(engine + " failed on " + workload.name());
            }
            return Measurement.fromJson(Files.readString(result));
        } finally {
            Files.delete(result);
        }
    }
}

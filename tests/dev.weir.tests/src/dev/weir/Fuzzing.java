package dev.weir;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs Jazzer on a class's {@code fuzzerTestOneInput}, in a JVM of its own because it rewrites the classes that it follows. */
public final class Fuzzing {
    private static final int HANG_SECONDS = 120;

    private Fuzzing() {}

    /**
     * Fails on an exception or a hang. {@code -Dfuzz.seed} picks other inputs.
     *
     * @param guiding a glob of the classes whose coverage guides the search
     */
    public static void run(Class<?> target, String guiding, List<String> seeds, int runs, Path folder)
            throws IOException, InterruptedException {
        runFromBytes(
                target,
                guiding,
                seeds.stream().map(seed -> seed.getBytes(UTF_8)).toList(),
                runs,
                folder);
    }

    /** The same, with seeds that need not be text. */
    public static void runFromBytes(Class<?> target, String guiding, List<byte[]> seeds, int runs, Path folder)
            throws IOException, InterruptedException {
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
        Path log = folder.resolve("jazzer.log");
        Process jazzer = Jvm.with(
                        "-XX:+EnableDynamicAgentLoading",
                        "-Dweir.root=" + System.getProperty("weir.root"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + target.getName(),
                        "--instrumentation_includes=" + guiding,
                        "--custom_hook_includes=" + guiding,
                        // A rule's author writes its regular expressions; a limit on steps guards against them.
                        "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.RegexInjection",
                        "-runs=" + runs,
                        "-seed=" + Long.getLong("fuzz.seed", 1),
                        "-timeout=" + HANG_SECONDS,
                        corpus.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            int status = jazzer.waitFor();
            List<String> lines = Files.readAllLines(log, ISO_8859_1).stream()
                    .filter(line -> !line.startsWith("INFO: Instrumented"))
                    .toList();
            String end = String.join("\n", lines.subList(Math.max(0, lines.size() - 80), lines.size()));
            assertThat(status).as(end).isZero();
            assertThat(end).containsPattern("Done \\d+ runs");
        } finally {
            jazzer.destroyForcibly();
        }
    }
}

package dev.weir.flink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.Row;
import dev.weir.cluster.NetworkJob;
import dev.weir.epl.Diagnostic;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.Networks;
import dev.weir.formats.write.JsonText;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** Writes projects, and reads what their jobs put out. */
public final class Projects {
    private static final Map<String, Queue<String>> HEARD = new ConcurrentHashMap<>();

    private Projects() {}

    /** A POJO that keeps each event as JSON, for a job that runs in the tests' JVM. */
    public static final class Listener {
        private final String name;

        public Listener(String name) {
            this.name = name;
        }

        public void onEvent(Row event) {
            HEARD.computeIfAbsent(name, key -> new ConcurrentLinkedQueue<>()).add(JsonText.of(event));
        }
    }

    static List<String> heardBy(String listener) {
        return List.copyOf(HEARD.getOrDefault(listener, new ConcurrentLinkedQueue<>()));
    }

    static Path write(Path folder, Map<String, String> files) {
        files.forEach((name, text) -> TestFiles.write(folder, name, text));
        return folder;
    }

    /** Its POJOs are the tests' own classes. */
    static NetworkJob job(Path folder, String network, String rules) {
        write(folder, Map.of("test.epn", network, "rules.epl", rules));
        NetworkAnalysis analysis = Networks.compile(folder, Projects.class.getClassLoader());
        assertThat(analysis.diagnostics()).noneMatch(Diagnostic::isError);
        return new NetworkJob("test", analysis.plan().orElseThrow(), Map.of());
    }

    /** The lines of an output's finished files, in order. */
    static List<String> linesIn(Path folder) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(file -> file.getFileName().toString().startsWith("part-"))
                    .sorted()
                    .toList()) {
                lines.addAll(Files.readAllLines(file));
            }
        }
        return lines;
    }
}

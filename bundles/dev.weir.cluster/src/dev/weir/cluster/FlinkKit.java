package dev.weir.cluster;

import dev.weir.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The jars that jobs are made of. Beside Weir's {@code plugins/} lie {@code flink/lib/}, with what a cluster has
 * already, and {@code flink/job/}, with Weir's operators and the Kafka connector.
 */
public record FlinkKit(Path plugins) {
    /** What runs a plan. The parsers, the analyzers and the server stay behind. */
    private static final String RUNTIME =
            "dev\\.weir\\.(api|plan|engine|formats|project|network|cluster|adapters\\.(support|file))_.*"
                    + "|(org\\.objectweb\\.asm|com\\.fasterxml\\.jackson).*";

    private static final String KAFKA = "(dev\\.weir\\.adapters\\.kafka|org\\.apache\\.kafka|com\\.github\\.luben).*";

    public static FlinkKit installed() {
        String plugins = System.getProperty("weir.plugins");
        if (plugins == null || !Files.isDirectory(Path.of(plugins).resolveSibling("flink/job"))) {
            throw new JobException(
                    "Flink is an add-on, which this Weir lacks. Unpack weir-flink-VERSION.tar.gz over its"
                            + " folder; 'releng/package flink' makes that archive.");
        }
        return new FlinkKit(Path.of(plugins));
    }

    /** Writes the one jar that a cluster needs. */
    public void pack(Job job, Project project, Path file) throws IOException {
        JobJar.write(job, project, jobLibraries(job, project), file);
    }

    List<Path> jobLibraries(Job job, @Nullable Project project) throws IOException {
        List<Path> jars = new ArrayList<>(list(plugins.resolveSibling("flink/job"), ".*\\.jar"));
        jars.addAll(list(plugins, RUNTIME));
        if (job instanceof NetworkJob network && network.usesKafka()) {
            jars.addAll(list(plugins, KAFKA));
        }
        jars.addAll(project == null ? List.of() : project.libraries());
        return jars;
    }

    /** Flink itself, with a logger. */
    public List<Path> clusterLibraries() throws IOException {
        List<Path> jars = new ArrayList<>(list(plugins.resolveSibling("flink/lib"), ".*\\.jar"));
        jars.addAll(list(plugins, "slf4j\\..*"));
        return jars;
    }

    private static List<Path> list(Path folder, String names) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches(names))
                    .sorted()
                    .toList();
        }
    }
}

package dev.weir.cli.ide;

import dev.weir.cli.CommandException;
import dev.weir.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The command line of a workbench. */
record IdeLaunch(Path installation, Path home, Optional<Path> opened) {
    List<String> command() throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("--enable-native-access=ALL-UNNAMED");
        if (Runtime.version().feature() >= 23) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        if (System.getProperty("os.name").startsWith("Mac")) {
            command.addAll(List.of("-XstartOnFirstThread", "-Xdock:name=Weir", "-Djava.awt.headless=true"));
        }
        for (String property : List.of("weir.plugins", "weir.root")) {
            Optional.ofNullable(System.getProperty(property))
                    .ifPresent(value -> command.add("-D" + property + "=" + value));
        }
        // Xtext's own log settings, which its logger finds on a flat class path but not under OSGi.
        Optional.ofNullable(IdeLaunch.class.getResource("/log4j.properties"))
                .ifPresent(settings -> command.add("-Dlog4j.configuration=" + settings));
        command.add("-Dweir.home=" + home.toAbsolutePath());
        opened.ifPresent(path -> command.add("-Dweir.open=" + path.toAbsolutePath()));
        command.addAll(
                List.of("-jar", launcher().toString(), "-data", workspace().toString()));
        return command;
    }

    /** Each folder has a workspace of its own, so that two can be open at once and each comes back as it was left. */
    Path workspace() {
        String name = opened.map(path -> Project.containing(path).root())
                .map(folder -> "%s-%08x"
                        .formatted(folder.getFileName(), folder.toString().hashCode()))
                .orElse("default");
        return home.toAbsolutePath().resolve("workspaces").resolve(name);
    }

    Path log() {
        return workspace().resolve(".metadata").resolve(".log");
    }

    private Path launcher() throws IOException {
        Path plugins = installation.resolve("plugins");
        try (Stream<Path> jars = Files.isDirectory(plugins) ? Files.list(plugins) : Stream.empty()) {
            return jars.filter(jar -> String.valueOf(jar.getFileName()).startsWith("org.eclipse.equinox.launcher_"))
                    .findFirst()
                    .orElseThrow(() -> CommandException.fault(
                            "There is no IDE in " + installation + ". Run './weir ide' in a checkout to build it."));
        }
    }
}

package dev.weir.client;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The command that runs a server from the same installation as this client. */
final class ServerCommandLine {
    private static final Path HUGE_PAGES = Path.of("/sys/kernel/mm/transparent_hugepage/enabled");

    private ServerCommandLine() {}

    static List<String> of(Optional<Path> jars, Path home, List<String> jvmFlags) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        if (givesHugePagesOnRequest()) {
            command.add("-XX:+UseTransparentHugePages");
        }
        String configured = System.getenv("WEIR_SERVER_OPTS");
        if (configured != null && !configured.isBlank()) {
            command.addAll(List.of(configured.strip().split("\\s+")));
        }
        command.addAll(jvmFlags);
        jars.ifPresent(folder -> command.add("-D" + ServerJars.PROPERTY + "=" + folder));
        command.add("-cp");
        command.add(jars.map(folder -> folder + File.separator + "*").orElse(System.getProperty("java.class.path")));
        command.addAll(List.of("dev.weir.server.ServerMain", home.toString()));
        return command;
    }

    /** They make rules with a large or scattered state faster. The launcher asks for them likewise. */
    private static boolean givesHugePagesOnRequest() {
        try {
            return Files.readString(HUGE_PAGES).contains("[madvise]");
        } catch (IOException notLinux) {
            return false;
        }
    }
}

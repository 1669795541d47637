package dev.weir.client;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command that runs a server from the same installation as this client. */
final class ServerCommandLine {
    /** The folder of Weir's headless jars, which every launcher sets. */
    private static final String PLUGINS = "weir.plugins";

    private ServerCommandLine() {}

    static List<String> of(Path home, List<String> jvmFlags) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        String configured = System.getenv("WEIR_SERVER_OPTS");
        if (configured != null && !configured.isBlank()) {
            command.addAll(List.of(configured.strip().split("\\s+")));
        }
        command.addAll(jvmFlags);
        String plugins = System.getProperty(PLUGINS);
        if (plugins == null) {
            command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        } else {
            command.addAll(List.of("-D" + PLUGINS + "=" + plugins, "-cp", plugins + File.separator + "*"));
        }
        command.addAll(List.of("dev.weir.server.ServerMain", home.toString()));
        return command;
    }
}

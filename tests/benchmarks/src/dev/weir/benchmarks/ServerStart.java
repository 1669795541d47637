package dev.weir.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How long the server takes to be ready, and how long an edit takes to be live on one that is running. */
public final class ServerStart {
    private static final int STARTS = 5;
    private static final int EDITS = 7;
    private static final List<String> FILES = List.of("signals.epn", "signals.epl", "src/signals/AlertCounter.java");

    private ServerStart() {}

    public static void main(String[] args) throws IOException {
        List<Double> starts = new ArrayList<>();
        for (int i = 0; i < STARTS; i++) {
            try (SignalServer server = new SignalServer()) {
                starts.add(server.startNs() / 1e6);
            }
        }
        print("ready, from launching the process", starts);
        try (SignalServer server = new SignalServer()) {
            Path project = server.home().resolve(SignalServer.APPLICATION);
            for (String file : FILES) {
                Files.createDirectories(project.resolve(file).getParent());
                Files.copy(SignalServer.SAMPLE.resolve(file), project.resolve(file));
            }
            print("first deployment, on a server just started", List.of(deploy(server, project)));
            print("a changed rule is live", edits(server, project, "signals.epl", "> 2\\.\\d", "> 2."));
            print("a changed POJO is live", edits(server, project, FILES.getLast(), "in all\\d?", "in all"));
        }
    }

    private static List<Double> edits(SignalServer server, Path project, String file, String pattern, String text)
            throws IOException {
        List<Double> times = new ArrayList<>();
        for (int edit = 1; edit <= EDITS; edit++) {
            Path path = project.resolve(file);
            Files.writeString(path, Files.readString(path).replaceFirst(pattern, text + edit));
            times.add(deploy(server, project));
        }
        return times;
    }

    /** What the IDE's Deploy does: compile, pack, upload, analyze and change over. */
    private static double deploy(SignalServer server, Path project) {
        long beforeNs = System.nanoTime();
        server.client().deploy(project);
        return (System.nanoTime() - beforeNs) / 1e6;
    }

    private static void print(String what, List<Double> millis) {
        List<Long> each = millis.stream().map(Math::round).toList();
        System.out.printf("%-45s median %5.0f ms   %s%n", what, Figures.median(millis), each);
    }
}

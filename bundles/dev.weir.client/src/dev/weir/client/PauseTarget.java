package dev.weir.client;

import java.time.Duration;
import java.util.List;

/** How long a garbage collection may hold events up, and the JVM options that aim for that. */
public record PauseTarget(Duration longest) {
    /** G1 copies with every thread stopped, and cannot make its pauses much shorter than this. */
    private static final Duration SHORTEST_FOR_G1 = Duration.ofMillis(20);

    /** The first release in which ZGC is generational without being told. */
    private static final int GENERATIONAL_ZGC = 23;

    public List<String> jvmOptions() {
        if (longest.compareTo(SHORTEST_FOR_G1) >= 0) {
            // Whatever its target, G1 would otherwise collect no less than a twentieth of the heap at a time.
            return List.of(
                    "-XX:+UseG1GC",
                    "-XX:MaxGCPauseMillis=" + longest.toMillis(),
                    "-XX:+UnlockExperimentalVMOptions",
                    "-XX:G1NewSizePercent=1");
        }
        return Runtime.version().feature() >= GENERATIONAL_ZGC
                ? List.of("-XX:+UseZGC")
                : List.of("-XX:+UseZGC", "-XX:+ZGenerational");
    }
}

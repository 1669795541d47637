package dev.weir;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Command lines for the JVMs that tests start. These end before the optimising compiler would pay off. */
public final class Jvm {
    private static final List<String> SHORT_LIVED = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC");

    private Jvm() {}

    public static List<String> command(String... arguments) {
        return Stream.concat(SHORT_LIVED.stream(), Stream.of(arguments)).toList();
    }

    public static ProcessBuilder with(String... arguments) {
        return new ProcessBuilder(command(arguments));
    }
}

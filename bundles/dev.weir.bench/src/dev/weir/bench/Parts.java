package dev.weir.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.api.adapter.AdapterCatalog;
import dev.weir.bench.inside.Checksum;
import dev.weir.bench.inside.Listener;
import dev.weir.bench.inside.Player;
import dev.weir.epn.syntax.Quoting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The kit's own nodes: their declarations, and the library that a project needs for them. */
public final class Parts {
    private static final String PLAYER = "format = 1\nbenchPlayer.input = " + Player.class.getName() + "\n";

    private Parts() {}

    /** Where the load for a node comes in. */
    public static String inputOf(String node, Setup.Wiring wiring) {
        return wiring.queue() == 0 ? node : node + "_load";
    }

    /** Declares a node from which the load's events come. */
    public static String source(String node, List<String> types, Setup.Wiring wiring) {
        String input = Quoting.name(inputOf(node, wiring));
        String adapter = "adapter %s: %s emits %s\n"
                .formatted(
                        input,
                        wiring.inside() ? "benchPlayer" : "tcp(port = 0, format = binary)",
                        String.join(", ", types));
        return wiring.queue() == 0
                ? adapter
                : adapter
                        + "channel %s(capacity = %d)\n%s -> %1$s\n"
                                .formatted(Quoting.name(node), wiring.queue(), input);
    }

    /** Declares a POJO that takes any result. */
    public static String listener(String node, Setup.Wiring wiring) {
        return listener(node, wiring, "");
    }

    /** The same, which leaves the {@link Checksum} of its results in a file when it stops. */
    public static String listener(String node, Setup.Wiring wiring, String checksumFile) {
        return "pojo %s: %s(delayNs = %d, checksumFile = %s)\n"
                .formatted(
                        Quoting.name(node),
                        Listener.class.getName(),
                        wiring.delay().toNanos(),
                        Quoting.string(checksumFile));
    }

    /** A POJO must be the project's own class. An adapter may be Weir's, so the player is only declared. */
    public static void addTo(Path project) throws IOException {
        Path jar = Files.createDirectories(project.resolve("lib")).resolve("weir-bench.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry(AdapterCatalog.RESOURCE));
            out.write(PLAYER.getBytes(UTF_8));
            pack(List.of(Listener.class, Checksum.class), out);
        }
    }

    /** Copies classes of this JVM into a jar. */
    public static void pack(List<Class<?>> classes, ZipOutputStream jar) throws IOException {
        for (Class<?> type : classes) {
            String file = type.getName().replace('.', '/') + ".class";
            jar.putNextEntry(new ZipEntry(file));
            try (InputStream bytes = requireNonNull(type.getResourceAsStream("/" + file))) {
                bytes.transferTo(jar);
            }
        }
    }
}

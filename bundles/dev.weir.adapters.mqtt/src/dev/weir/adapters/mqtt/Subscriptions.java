package dev.weir.adapters.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Remembers what an input has subscribed to. A session keeps its subscriptions from one deployment to the next, and a
 * broker cannot be asked for them. The file has a line for its format and one for each filter.
 */
final class Subscriptions {
    private static final String FORMAT = "weir-mqtt 1";

    private final AdapterContext context;
    private final Path file;
    private final List<String> filters;

    Subscriptions(AdapterContext context, List<String> filters) {
        this.context = context;
        this.file = context.dataFolder().resolve(URLEncoder.encode(context.name(), UTF_8) + ".mqtt");
        this.filters = filters;
    }

    /** The filters of an earlier deployment that this one lacks. */
    List<String> outdated() throws IOException {
        List<String> lines = Files.exists(file)
                ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
                : List.of();
        return lines.indexOf(FORMAT) == 0
                ? lines.stream()
                        .skip(1)
                        .filter(line -> !line.isEmpty() && !filters.contains(line))
                        .toList()
                : List.of();
    }

    /** A failure is only reported, since messages can flow all the same. */
    void save() {
        try {
            Files.write(file, Stream.concat(Stream.of(FORMAT), filters.stream()).toList());
        } catch (IOException e) {
            context.reportError("Cannot note the subscriptions in " + file + ": " + e.getMessage());
        }
    }
}

package dev.weir.adapters.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import dev.weir.adapters.support.WholeFile;
import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * Remembers what an input has subscribed to. A session keeps its subscriptions from one deployment to the next, and a
 * broker cannot be asked for them. The file has a line for its format and one for each filter.
 *
 * @param errors hears of a failure, which stops nothing, since messages can flow all the same
 */
record Subscriptions(Path file, List<String> filters, Consumer<String> errors) {
    private static final String FORMAT = "weir-mqtt 1";

    static Subscriptions of(AdapterContext context, List<String> filters) {
        Path file = context.dataFolder().resolve(URLEncoder.encode(context.name(), UTF_8) + ".mqtt");
        return new Subscriptions(file, filters, context::reportError);
    }

    /** The filters of an earlier deployment that this one lacks. */
    List<String> outdated() {
        try {
            return read().stream().filter(not(filters::contains)).toList();
        } catch (IOException e) {
            errors.accept("Cannot read " + file + " (" + e.getMessage()
                    + "), so the broker may go on sending earlier topics. To end that, choose another 'clientId'.");
            return List.of();
        }
    }

    private List<String> read() throws IOException {
        if (!Files.exists(file)) {
            return List.of();
        }
        List<String> lines = new String(Files.readAllBytes(file), UTF_8).lines().toList();
        if (lines.indexOf(FORMAT) != 0) {
            throw new IOException("it is damaged, or from a later release");
        }
        return lines.stream().skip(1).filter(not(String::isEmpty)).toList();
    }

    void save() {
        try {
            WholeFile.replace(file, (FORMAT + "\n" + String.join("\n", filters) + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            errors.accept("Cannot note the subscriptions in " + file + ": " + e.getMessage());
        }
    }
}

package dev.weir.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.weir.latency.report.LatencyReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Latency reports as files. A recording is what {@code weir latency --json} prints. */
public final class Recordings {
    private Recordings() {}

    public static void save(LatencyReport report, Path file) throws IOException {
        Files.writeString(file, Json.write(report) + "\n");
    }

    /** Reads a recording. The exception's message names the file and what is wrong with it. */
    public static LatencyReport open(Path file) throws IOException {
        try {
            JsonNode tree = Json.MAPPER.readTree(Files.readAllBytes(file));
            int format = tree.path("format").asInt();
            if (format > LatencyReport.FORMAT) {
                throw new IOException("%s has format %d, and this Weir reads format %d. Open it with a newer Weir."
                        .formatted(file, format, LatencyReport.FORMAT));
            }
            if (format < 1 || !tree.hasNonNull("application") || !tree.hasNonNull("mode")) {
                throw new IOException(notARecording(file));
            }
            return Json.MAPPER.treeToValue(tree, LatencyReport.class);
        } catch (JsonProcessingException e) {
            throw new IOException(notARecording(file), e);
        }
    }

    private static String notARecording(Path file) {
        return file + " is not a latency recording. Make one with 'weir latency APP --json'.";
    }
}

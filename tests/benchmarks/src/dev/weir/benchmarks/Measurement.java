package dev.weir.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/**
 * One engine on one workload.
 *
 * @param checksum of the output of the pool's checked events
 * @param results how many rows that output has
 */
record Measurement(
        String workload,
        String engine,
        long eventsPerSecond,
        double bytesPerEvent,
        String checksum,
        long results,
        long deployMs) {
    private static final ObjectMapper JSON = new ObjectMapper();

    static Measurement fromJson(String line) throws IOException {
        return JSON.readValue(line, Measurement.class);
    }

    String toJson() throws IOException {
        return JSON.writeValueAsString(this);
    }

    boolean agreesWith(Measurement other) {
        return results > 0 && results == other.results && checksum.equals(other.checksum);
    }
}

package dev.weir.bench.report;

import dev.weir.bench.Outcome;
import dev.weir.bench.Result;
import dev.weir.client.Json;
import dev.weir.latency.report.PathLatency;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object for each measurement, and one for each thing that was skipped or that failed. */
public final class JsonLines {
    private JsonLines() {}

    public static List<String> of(Outcome outcome) {
        List<String> lines = new ArrayList<>();
        outcome.results().forEach(result -> lines.add(Json.write(measurement(outcome, result))));
        outcome.skipped().forEach(reason -> lines.add(remark(outcome, "skipped", reason)));
        if (outcome.failure() != null) {
            lines.add(remark(outcome, "failed", outcome.failure()));
        }
        return lines;
    }

    private static Map<String, @Nullable Object> measurement(Outcome outcome, Result result) {
        Map<String, @Nullable Object> json = about(outcome);
        json.put("variant", result.variant());
        json.put("eventsPerSecond", Math.round(result.eventsPerSecond()));
        PathLatency path = result.latency();
        if (path != null) {
            json.put("fromRead", path.summary());
            json.put("fromDue", path.sinceDue());
        }
        json.put("peer", result.peer());
        json.put("note", result.note());
        json.put("publishedOnOtherHardware", result.published());
        json.put("checksum", outcome.failure() == null ? String.join("; ", outcome.verified()) : null);
        json.values().removeIf(value -> Objects.toString(value, "").isEmpty());
        return json;
    }

    private static String remark(Outcome outcome, String key, String text) {
        Map<String, @Nullable Object> json = about(outcome);
        json.put(key, text);
        return Json.write(json);
    }

    private static Map<String, @Nullable Object> about(Outcome outcome) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("workload", outcome.name());
        json.put("engine", "weir");
        return json;
    }
}

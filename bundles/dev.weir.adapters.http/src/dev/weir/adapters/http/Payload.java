package dev.weir.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.MessageEncoder;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.formats.binary.BinaryEncoder;
import dev.weir.formats.write.CsvText;
import dev.weir.formats.write.JsonText;
import java.util.List;
import java.util.stream.Collectors;

/** The body of a webhook's request. Each stands alone: a CSV or binary one starts with its header. */
record Payload(String format, boolean batched, List<EventType> types) {
    String contentType() {
        return switch (format) {
            case "csv" -> "text/csv; charset=utf-8";
            case "binary" -> "application/octet-stream";
            default -> "application/json";
        };
    }

    byte[] of(List<Row> events) {
        return switch (format) {
            case "csv" -> csv(events).getBytes(UTF_8);
            case "binary" -> MessageEncoder.binary(new BinaryEncoder(types), events);
            default -> JsonText.of(batched ? events : events.getFirst()).getBytes(UTF_8);
        };
    }

    private String csv(List<Row> events) {
        List<String> columns = CsvText.columns(types);
        return events.stream()
                .map(event -> CsvText.line(event, columns))
                .collect(Collectors.joining("\r\n", CsvText.line(columns) + "\r\n", "\r\n"));
    }
}

package dev.weir.latency.report;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A report's traces as CSV, one row for each hop. */
public final class CsvReport {
    private static final String HEADER =
            "trace,time,from,to,totalNs,sampled,cause,node,kind,statement,thread,enterNs,exitNs,event";

    private CsvReport() {}

    public static String of(LatencyReport report) {
        StringBuilder csv = new StringBuilder(HEADER).append("\r\n");
        int number = 0;
        for (Trace trace : report.traces()) {
            String before = String.join(
                    ",",
                    String.valueOf(++number),
                    Instant.ofEpochMilli(trace.timeMs()).toString(),
                    text(trace.from()),
                    text(trace.to()),
                    String.valueOf(trace.totalNs()),
                    String.valueOf(trace.sampled()),
                    text(trace.cause()));
            List<String> hops = trace.hops().isEmpty()
                    ? List.of(",,,,,")
                    : trace.hops().stream().map(CsvReport::cells).toList();
            hops.forEach(hop -> csv.append(String.join(",", before, hop, text(trace.event())))
                    .append("\r\n"));
        }
        return csv.toString();
    }

    private static String cells(Hop hop) {
        return String.join(",", text(hop.node()), text(hop.kind()), text(hop.statement()), text(hop.thread())) + ","
                + hop.enterNs() + "," + hop.exitNs();
    }

    /** An apostrophe keeps a spreadsheet from running the text as a formula. */
    private static String text(@Nullable Object value) {
        String text = Objects.toString(value, "").replaceFirst("^(?=\\s*[=+@-]|[\\t\\r])", "'");
        return text.matches("[^\",\\r\\n]*") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}

package dev.weir.latency.report;

import dev.weir.formats.write.CsvText;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A report's traces as CSV, one row for each hop. */
public final class CsvReport {
    private static final String HEADER =
            "trace,time,from,to,totalNs,sampled,cause,node,kind,statement,thread,enterNs,exitNs,event";
    private static final String NO_HOP = ",,,,,";

    private CsvReport() {}

    public static String of(LatencyReport report) {
        StringBuilder csv = new StringBuilder(HEADER).append("\r\n");
        int number = 0;
        for (Trace trace : report.traces()) {
            String before = CsvText.line(Arrays.asList(
                    ++number,
                    Instant.ofEpochMilli(trace.timeMs()).toString(),
                    trace.from(),
                    trace.to(),
                    trace.totalNs(),
                    trace.sampled(),
                    Objects.toString(trace.cause(), null)));
            String event = CsvText.line(List.of(trace.event().toString()));
            List<String> hops = trace.hops().isEmpty()
                    ? List.of(NO_HOP)
                    : trace.hops().stream().map(CsvReport::cells).toList();
            hops.forEach(hop -> csv.append(String.join(",", before, hop, event)).append("\r\n"));
        }
        return csv.toString();
    }

    private static String cells(Hop hop) {
        return CsvText.line(
                Arrays.asList(hop.node(), hop.kind(), hop.statement(), hop.thread(), hop.enterNs(), hop.exitNs()));
    }
}

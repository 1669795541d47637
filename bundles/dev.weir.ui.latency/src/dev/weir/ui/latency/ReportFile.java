package dev.weir.ui.latency;

import dev.weir.client.Recordings;
import dev.weir.latency.report.CsvReport;
import dev.weir.latency.report.HtmlReport;
import dev.weir.latency.report.LatencyReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The forms in which a report can be saved. Only a recording can be opened again. */
public enum ReportFile {
    RECORDING("json"),
    CSV("csv"),
    HTML("html");

    private final String extension;

    ReportFile(String extension) {
        this.extension = extension;
    }

    String extension() {
        return extension;
    }

    void write(LatencyReport report, Path file) throws IOException {
        switch (this) {
            case RECORDING -> Recordings.save(report, file);
            case CSV -> Files.writeString(file, CsvReport.of(report));
            case HTML -> Files.writeString(file, HtmlReport.of(report));
        }
    }
}

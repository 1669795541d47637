package dev.weir.cli.server;

import static dev.weir.cli.server.TextTable.count;

import dev.weir.api.admin.ReplayReport;
import dev.weir.api.admin.ReplayReport.Counts;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** A replay's reports, for a terminal. */
final class ReplayText {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX");

    private ReplayText() {}

    static String progress(ReplayReport report) {
        return report.warmsUp()
                ? "%d%%: warming up on %s events; --warm-up shortens this"
                        .formatted(report.percent(), count(report.warmUpEvents()))
                : "%d%%: %s events; %s".formatted(report.percent(), count(report.events()), report.outcome());
    }

    /** The statements whose alerts differ, and then the whole. */
    static String summary(ReplayReport report, ZoneId zone) {
        List<Counts> differing =
                report.statements().stream().filter(Counts::differs).toList();
        TextTable table = new TextTable("statement", "deployed", "new", "appear", "vanish");
        differing.forEach(counts ->
                table.add(counts.statement(), counts.deployed(), counts.proposed(), counts.appear(), counts.vanish()));
        return String.format(
                Locale.ROOT,
                "%sreplayed %,d %s from %s to %s%s in %.1f s%n%s",
                differing.isEmpty() ? "" : table + System.lineSeparator(),
                report.events(),
                report.events() == 1 ? "event" : "events",
                TIME.format(Instant.ofEpochMilli(report.fromMs()).atZone(zone)),
                TIME.format(Instant.ofEpochMilli(report.toMs()).atZone(zone)),
                report.warmUpEvents() == 0 ? "" : ", after " + count(report.warmUpEvents()) + " to warm up,",
                report.tookMs() / 1e3,
                report.outcome());
    }
}

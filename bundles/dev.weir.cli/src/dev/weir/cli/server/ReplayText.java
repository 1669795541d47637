package dev.weir.cli.server;

import static dev.weir.cli.server.TextTable.count;

import dev.weir.api.admin.ReplayReport;
import dev.weir.api.admin.ReplayReport.Counts;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A replay's reports, for a terminal. */
final class ReplayText {
    private static final int STATEMENTS_SHOWN = 10;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX");

    private ReplayText() {}

    static String progress(ReplayReport report) {
        return report.warmsUp()
                ? "%d%%: warming up on %s events; --warm-up shortens this"
                        .formatted(report.percent(), count(report.warmUpEvents()))
                : "%d%%: %s events; %s".formatted(report.percent(), count(report.events()), report.outcome());
    }

    /** The statements whose alerts differ, those that differ most first, and then the whole. */
    static String summary(ReplayReport report, ZoneId zone, boolean everyStatement) {
        List<Counts> differing = new ArrayList<>(report.statements().stream()
                .filter(Counts::differs)
                .sorted(Comparator.comparingLong(counts -> -counts.appear() - counts.vanish()))
                .toList());
        if (!everyStatement && differing.size() > STATEMENTS_SHOWN + 1) {
            List<Counts> rest = differing.subList(STATEMENTS_SHOWN, differing.size());
            Counts together = Counts.sum(rest.size() + " more; see --summary", rest);
            rest.clear();
            differing.add(together);
        }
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

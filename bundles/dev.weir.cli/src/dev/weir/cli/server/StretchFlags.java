package dev.weir.cli.server;

import dev.weir.api.admin.ReplayOptions;
import dev.weir.cli.CommandException;
import dev.weir.formats.read.Times;
import java.time.DateTimeException;
import java.time.ZoneId;
import picocli.CommandLine.Option;

/** The options that say which history is replayed, and how fast. */
final class StretchFlags {
    @Option(
            names = "--from",
            order = 10,
            paramLabel = "WHEN",
            description = "start (the default), a distance back such as 2h, or a time such as 2026-01-31T18:00.")
    private String from = "start";

    @Option(names = "--to", order = 11, paramLabel = "WHEN", description = "The same, or now (the default).")
    private String to = "now";

    @Option(
            names = "--zone",
            order = 12,
            paramLabel = "ZONE",
            description = "For times without an offset, such as Europe/Berlin. Default: UTC.")
    private String zone = "UTC";

    @Option(
            names = "--warm-up",
            order = 13,
            paramLabel = "DISTANCE",
            description = "The history before --from that fills the windows: all (the default), none, or such as 1h.")
    private String warmUp = "all";

    @Option(
            names = "--pace",
            order = 14,
            paramLabel = "PACE",
            description = "max (the default), recorded, or so many times the recorded pace.")
    private String pace = "max";

    ReplayOptions options() {
        return ReplayOptions.DEFAULT
                .between(moment("--from", from), moment("--to", to))
                .withWarmUp(warmUpMs())
                .withPace(pace());
    }

    ZoneId zone() {
        try {
            return ZoneId.of(zone);
        } catch (DateTimeException e) {
            throw CommandException.usage("--zone must be such as UTC, +02:00 or Europe/Berlin, not '" + zone + "'.");
        }
    }

    private long moment(String flag, String text) {
        return Times.momentMs(text, zone())
                .orElseThrow(
                        () -> CommandException.usage("%s must be %s, not '%s'.".formatted(flag, Times.MOMENTS, text)));
    }

    private long warmUpMs() {
        return Times.extentMs(warmUp)
                .orElseThrow(() ->
                        CommandException.usage("--warm-up must be %s, not '%s'.".formatted(Times.EXTENTS, warmUp)));
    }

    private double pace() {
        if (pace.equals("max")) {
            return ReplayOptions.FLAT_OUT;
        }
        String number = pace.equals("recorded") ? "1" : pace.replaceFirst("x$", "");
        double times = number.matches("\\d{1,9}(\\.\\d+)?") ? Double.parseDouble(number) : -1;
        if (times <= 0 || !ReplayOptions.isPace(times)) {
            throw CommandException.usage(
                    "--pace must be max, recorded or a number from %s, not '%s'.".formatted(ReplayOptions.PACES, pace));
        }
        return times;
    }
}

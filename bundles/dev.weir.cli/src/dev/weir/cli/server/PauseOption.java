package dev.weir.cli.server;

import dev.weir.api.adapter.SettingType;
import dev.weir.cli.CommandException;
import dev.weir.client.PauseTarget;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --pause-target}, for the commands that start a server. */
final class PauseOption {
    private static final Duration LONGEST = Duration.ofMinutes(1);

    @Option(
            names = "--pause-target",
            paramLabel = "TIME",
            description = "How long a garbage collection may hold events up, such as 1ms. It picks the collector.")
    private @Nullable String target;

    /** Empty if the option was not given. */
    List<String> jvmOptions() {
        if (target == null) {
            return List.of();
        }
        return SettingType.DURATION
                .parse(target)
                .map(Duration.class::cast)
                .filter(time -> time.isPositive() && time.compareTo(LONGEST) <= 0)
                .map(time -> new PauseTarget(time).jvmOptions())
                .orElseThrow(() -> CommandException.usage("--pause-target takes a time of up to 1 min, such as 5ms."));
    }
}

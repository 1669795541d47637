package dev.weir.flink;

import java.time.Duration;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigOptions;

/** Weir's own entries in Flink's configuration. */
final class Options {
    /** How far in event time a partition may be read ahead of the slowest. Without it, there is no limit. */
    static final ConfigOption<Duration> MAX_DRIFT =
            ConfigOptions.key("weir.max-drift").durationType().noDefaultValue();

    /** The default is the most that a broker allows by default. */
    static final ConfigOption<Duration> TRANSACTION_TIMEOUT =
            ConfigOptions.key("weir.transaction-timeout").durationType().defaultValue(Duration.ofMinutes(15));

    private Options() {}
}

package dev.weir.epn;

import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.api.adapter.SettingType;
import dev.weir.plan.network.Ordering;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The settings of the parts of a network that Weir itself provides. */
public final class BuiltInSettings {
    public static final List<SettingDescriptor> CHANNEL = List.of(
            optional(
                    "capacity",
                    SettingType.INTEGER,
                    null,
                    "Makes the channel a queue of this many events, with its own threads."),
            optional("threads", SettingType.INTEGER, "1", "How many threads empty the queue."),
            optional(
                    "partitionBy",
                    SettingType.TEXT,
                    null,
                    "A property. Events with equal values go to one thread, in order."),
            new SettingDescriptor(
                    "whenFull",
                    SettingType.TEXT,
                    false,
                    "block",
                    List.of("block", "dropOldest", "dropNewest"),
                    false,
                    "What a full queue does with one more event. Every drop is counted."),
            optional(
                    "stream", SettingType.TEXT, null, "Records the events as a stream of this name, served as a feed."),
            optional("keepFor", SettingType.DURATION, null, "How long the stream keeps an event. Default: for ever."),
            optional("keepAtMost", SettingType.TEXT, null, "The size that the stream is cut back to, such as 10 GB."));

    public static final List<SettingDescriptor> PROCESSOR = List.of(
            optional(
                    "partitions",
                    SettingType.INTEGER,
                    "1",
                    "How many copies of the rules run, each with its own state."),
            optional("partitionBy", SettingType.TEXT, null, "The property that picks an event's copy of the rules."),
            optional(
                    "timeField",
                    SettingType.TEXT,
                    null,
                    "The property, in milliseconds, that drives the clock in place of the wall clock."),
            optional(
                    "maxDelay",
                    SettingType.DURATION,
                    null,
                    "How long, by timeField, events wait to be put in order. Later ones leave by [late]."),
            optional(
                    "idleAfter",
                    SettingType.DURATION,
                    null,
                    "The clock waits for each source until it has been silent this long, and then moves on."),
            optional(
                    "maxHeld",
                    SettingType.INTEGER,
                    String.valueOf(Ordering.DEFAULT_MAX_HELD),
                    "The most events that wait to be put in order. One more moves the clock on."));

    public static final List<SettingDescriptor> NETWORK = List.of(
            optional("stateLimit", SettingType.TEXT, null, "The most state that the rules may hold, such as 512 MB."),
            optional("stepBudget", SettingType.INTEGER, null, "The most events that one input may cause."),
            optional("stuckAfter", SettingType.DURATION, null, "How long a POJO may take over one event."),
            optional("durable", SettingType.BOOLEAN, "false", "Journals the inputs, so that state survives a crash."),
            optional("keepFor", SettingType.DURATION, "7 days", "If durable, how long the journal keeps an input."),
            optional("keepAtMost", SettingType.TEXT, "10 GB", "If durable, the size that the journal is cut back to."),
            optional("snapshotEvery", SettingType.DURATION, "10 sec", "If durable, how often the state is saved."));

    /** The largest value of each whole-number setting; the least is 1. */
    static final Map<String, Long> MAXIMA = Map.of(
            "capacity",
            1L << 24,
            "threads",
            256L,
            "partitions",
            256L,
            "stepBudget",
            (long) Integer.MAX_VALUE,
            "maxHeld",
            1L << 30);

    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,8}) ?(KB|MB|GB)");

    private BuiltInSettings() {}

    /** Reads a size such as {@code 512 MB}, in which a KB is 1,024 bytes. */
    static Optional<Long> bytes(String size) {
        Matcher parts = SIZE.matcher(size);
        return parts.matches()
                ? Optional.of(Long.parseLong(parts.group(1))
                        << 10 * (1 + "KMG".indexOf(parts.group(2).charAt(0))))
                : Optional.empty();
    }

    static Optional<Duration> duration(String text) {
        return SettingType.DURATION.parse(text).map(Duration.class::cast);
    }

    private static SettingDescriptor optional(String name, SettingType type, @Nullable String orElse, String help) {
        return new SettingDescriptor(name, type, false, orElse, List.of(), false, help);
    }
}

package dev.weir.network;

import dev.weir.api.admin.LogEntry;
import dev.weir.api.probe.Probe;
import dev.weir.latency.Stalls;
import dev.weir.streams.Streams;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What the applications of one server share.
 *
 * @param dataRoot holds a folder for each application
 * @param watchesPojos false under a debugger, where a POJO may stand still for as long as it likes
 */
public record Surroundings(
        Exchange exchange,
        Stalls stalls,
        Supplier<List<Probe>> probes,
        Consumer<LogEntry> log,
        Path dataRoot,
        boolean watchesPojos,
        Streams streams) {}

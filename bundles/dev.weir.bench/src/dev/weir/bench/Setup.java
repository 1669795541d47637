package dev.weir.bench;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What the user has chosen for a run of the kit.
 *
 * @param services the addresses of brokers and databases, by such names as {@code kafka}
 * @param serverOptions for the server's JVM
 */
public record Setup(Length length, Wiring wiring, Map<String, String> services, List<String> serverOptions) {
    /** The heap that published figures for the signal benchmark were taken with. Its pages are claimed at once. */
    public static final List<String> DEFAULT_HEAP = List.of("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch");

    /**
     * What stands before and after the rules.
     *
     * @param inside whether load comes from threads inside the server, in place of TCP connections
     * @param queue the capacity of a channel behind each input, or 0 for none
     * @param delay how long the listener works on each result
     */
    public record Wiring(boolean inside, int queue, Duration delay) {
        public static final Wiring DIRECT = new Wiring(false, 0, Duration.ZERO);
    }

    public static Setup of(Length length) {
        return new Setup(length, Wiring.DIRECT, Map.of(), DEFAULT_HEAP);
    }

    /** The briefest, on a server that is quick to start. */
    public static Setup forCheck(Wiring wiring, Map<String, String> services) {
        return new Setup(
                Length.CHECK,
                wiring,
                services,
                List.of("-Xmx1g", "-XX:TieredStopAtLevel=1", "-Dweir.noFlightRecorder=true"));
    }
}

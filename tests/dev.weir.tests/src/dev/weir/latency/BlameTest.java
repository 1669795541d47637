package dev.weir.latency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.probe.EpochClock;
import dev.weir.latency.report.Cause;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BlameTest {
    private static final long THREAD = 7;
    private static final long MS = 1_000_000;

    private final Stalls stalls = new Stalls();
    private final long startNs = System.nanoTime();

    @Test
    void workIsTheCodeThatWasSampledMostOftenAndNotThatAfterTheLongestGap() {
        stalls.know(0, Long.MAX_VALUE);
        sample(100, 400, "rarely");
        for (int fromMs = 400; fromMs < 700; fromMs += 20) {
            sample(fromMs, fromMs + 20, "often");
        }

        Cause cause = new Blame(stalls, new NodeCode(Map.of())).of(THREAD, startNs, startNs + 800 * MS);

        assertThat(cause.kind()).isEqualTo(Cause.Kind.WORK);
        assertThat(cause.detail()).isEqualTo("often");
    }

    private void sample(long fromMs, long toMs, String code) {
        long zeroNs = EpochClock.toEpochNs(startNs);
        stalls.add(new Stall(
                Cause.Kind.WORK, THREAD, zeroNs + fromMs * MS, zeroNs + toMs * MS, code, List.of(), List.of()));
    }
}

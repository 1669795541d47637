package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class GrowthTest {
    private final Growth growth = new Growth();

    private Set<String> at(long seconds, long window, long hoard) {
        return growth.growing(Map.of("window", window, "hoard", hoard), TimeUnit.SECONDS.toNanos(seconds));
    }

    @Test
    void aWindowThatHasFilledStopsGrowingAndAHoardDoesNot() {
        assertThat(at(0, 10, 10)).isEmpty();
        assertThat(at(1, 500, 500)).containsOnly("window", "hoard");
        at(10, 1_000, 5_000);
        assertThat(at(20, 1_010, 10_000)).containsOnly("hoard");
    }
}

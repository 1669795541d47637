package dev.weir.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.PathLatency.Bucket;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The search, on applications whose limits are known because they are only arithmetic. */
class RateSearchTest {
    private static RateSearch.Attempt taking(long capacity, long losesFrom) {
        return (rate, length) -> {
            long events = Math.max(1, rate * length.toMillis() / 1_000);
            Duration elapsed = Duration.ofNanos(Math.max(length.toNanos(), Math.round(events * 1e9 / capacity)));
            return new Run(
                    rate, length, events, elapsed, Duration.ZERO, rate < losesFrom ? 0 : 1, List.of(), List.of());
        };
    }

    private static Optional<Run> search(RateSearch.Attempt attempt, long inBudgetUpTo)
            throws IOException, InterruptedException {
        double capacity = RateSearch.capacity(attempt, Length.SHORT);
        return RateSearch.highest(
                RateSearch.below(capacity, attempt, run -> run.offered() <= inBudgetUpTo, Length.SHORT));
    }

    @ParameterizedTest
    @CsvSource({
        "9000000, 99000000, 99000000, 9000000",
        "9000000,  2500000, 99000000, 2500000",
        "9000000,     4000, 99000000,    4000",
        "9000000, 99000000,   700000,  700000",
        "     50, 99000000, 99000000,      50"
    })
    void endsWithinATenthOfWhicheverLimitComesFirst(long capacity, long inBudgetUpTo, long losesFrom, long limit)
            throws IOException, InterruptedException {
        assertThat(search(taking(capacity, losesFrom), inBudgetUpTo)
                        .orElseThrow()
                        .offered())
                .isBetween(limit * 9 / 10, limit * 103 / 100);
    }

    @Test
    void findsNothingIfNoRateIsInBudget() throws IOException, InterruptedException {
        assertThat(search(taking(1_000_000, Long.MAX_VALUE), 0)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "p99 < 200 us, true",
        "p99.5<200us, false",
        "max < 5 ms, true",
        "max < 4 ms, false",
        "p50 < 50 us, false"
    })
    void aLimitGoesByTheHistogram(String limit, boolean holds) {
        List<Bucket> buckets = List.of(new Bucket(90_000, 100_000, 990), new Bucket(4_000_000, 5_012_000, 10));
        var path = new PathLatency("a", "b", 1_000, 0, 0, 0, 0, 0, 4_500_000, buckets, List.of(), null, List.of());
        assertThat(Limit.parse(limit).orElseThrow().holdsOn(path)).isEqualTo(holds);
    }
}

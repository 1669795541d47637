package dev.weir.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sliding sums and averages do not drift. {@code -Ddrift.events=1000000000} checks that over a billion events. */
class DriftTest {
    private static final int WINDOW = 1000;
    private static final int CHECKS = 100;
    private static final double[] SWAMPING = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1e300};

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theyStayWithinTheLastDigitOfTheExactOnes(boolean rewrites) {
        Running rules = new Running(
                "create schema Tick(x double); @name('held') select sum(x) as total, avg(x) as mean from Tick#length("
                        + WINDOW + ")",
                rewrites);
        double[] latest = new double[2];
        rules.engine.addListener("held", row -> {
            latest[0] = row.getDouble(0);
            latest[1] = row.getDouble(1);
        });
        var input = rules.engine.input("Tick");
        var random = new SplittableRandom(1);
        double[] held = new double[WINDOW];
        long between = Long.getLong("drift.events", 1_000_000) / CHECKS;

        for (int check = 0; check < CHECKS; check++) {
            for (long i = 0; i < between; i++) {
                double x = i == 0
                        ? SWAMPING[check % SWAMPING.length]
                        : Math.scalb(random.nextDouble() - 0.5, random.nextInt(-20, 40));
                held[(int) (i % WINDOW)] = x;
                input.row().setDouble(0, x);
                input.send();
            }
            BigDecimal exact = Arrays.stream(held).mapToObj(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);
            assertWithinLastDigit(latest[0], exact);
            assertWithinLastDigit(latest[1], exact.divide(BigDecimal.valueOf(WINDOW), MathContext.DECIMAL128));
        }
    }

    private static void assertWithinLastDigit(double found, BigDecimal exact) {
        assertThat(Math.abs(found - exact.doubleValue())).isLessThanOrEqualTo(Math.ulp(exact.doubleValue()));
    }
}

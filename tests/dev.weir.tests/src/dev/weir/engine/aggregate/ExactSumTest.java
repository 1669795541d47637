package dev.weir.engine.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExactSumTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 40, 200, 2000})
    void aSlidingSumEqualsTheExactOneOfWhatIsHeld(int binaryOrders) {
        var random = new Random(binaryOrders);
        var sum = new ExactSum();
        Deque<Double> held = new ArrayDeque<>();
        for (int i = 0; i < 3000; i++) {
            held.add(Math.scalb(random.nextGaussian(), random.nextInt(binaryOrders) - binaryOrders / 2));
            sum.change(held.getLast(), 1);
            if (held.size() > 4) {
                sum.change(held.remove(), -1);
            }
            double exact = held.stream()
                    .map(BigDecimal::new)
                    .reduce(BigDecimal.ZERO, BigDecimal::add)
                    .doubleValue();
            assertThat(Math.abs(sum.dividedBy(1) - exact))
                    .as("error in the sum of %s", held)
                    .isLessThanOrEqualTo(Math.ulp(exact));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20, 200})
    void aSlidingSumOfSquaresHasTwiceTheDigitsOfADouble(int binaryOrders) {
        var random = new Random(binaryOrders);
        var squares = new ExactSquares();
        Deque<Double> held = new ArrayDeque<>();
        for (int i = 0; i < 3000; i++) {
            held.add(Math.scalb(random.nextGaussian(), random.nextInt(binaryOrders) - binaryOrders / 2));
            squares.changeSquare(held.getLast(), 1);
            if (held.size() > 4) {
                squares.changeSquare(held.remove(), -1);
            }
            BigDecimal exact =
                    held.stream().map(value -> new BigDecimal(value).pow(2)).reduce(BigDecimal.ZERO, BigDecimal::add);
            BigDecimal read = new BigDecimal(squares.dividedBy(1)).add(new BigDecimal(squares.remainder()));
            assertThat(read.subtract(exact).abs().doubleValue())
                    .as("error in the squares of %s", held)
                    .isLessThanOrEqualTo(exact.doubleValue() * 0x1p-100);
        }
    }

    /** No step rounds, so the count of steps cannot matter; an ordinary sum is off after a few dozen. */
    @Test
    void millionsOfValuesLeaveNoTrace() {
        var random = new Random(1);
        var sum = new ExactSum();
        double[] held = new double[1000];
        for (int i = 0; i < 5_000_000; i++) {
            double next = 1e6 * random.nextDouble() * random.nextDouble();
            sum.change(next, 1);
            sum.change(held[i % held.length], -1);
            held[i % held.length] = next;
        }
        for (double value : held) {
            sum.change(value, -1);
        }
        assertThat(sum.dividedBy(1)).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MAX_VALUE})
    void itRecoversFromValuesThatSwampIt(double extreme) {
        var sum = new ExactSum();
        sum.change(0.1, 1);
        sum.change(extreme, 1);
        sum.change(extreme, 1);
        assertThat(Double.valueOf(sum.dividedBy(2))).isEqualTo(Double.valueOf(extreme));
        sum.change(extreme, -1);
        sum.change(extreme, -1);
        assertThat(sum.dividedBy(1)).isEqualTo(0.1);
    }
}

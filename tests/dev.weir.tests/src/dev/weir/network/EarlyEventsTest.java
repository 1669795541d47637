package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.Explanation;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tracing that is switched on late. */
class EarlyEventsTest extends NetworkTestBase {
    private static final String TOTAL = "@Name('total') select sum(n) from Tick having sum(n) > 10;";

    private List<String> traceAndAsk() {
        network.application.trace("total", 3);
        return network.application.why("total").events().stream()
                .map(Explanation::reason)
                .toList();
    }

    @Test
    void explainsEarlierEventsFromTheStateThatWasCarriedOverAndPutsOutNothingTwice() {
        network.deploy(STRAIGHT, TOTAL);
        network.send(5);
        network.deploy(STRAIGHT, TOTAL);
        network.send(1, 2, 3);
        assertThat(traceAndAsk()).containsExactly("sum(n) = 6, needs > 10", "sum(n) = 8, needs > 10", "1 row");

        network.send(-2);
        assertThat(traceAndAsk()).containsExactly("sum(n) = 8, needs > 10", "1 row", "sum(n) = 9, needs > 10");
        assertThat(network.kept).hasSize(1);
    }

    @Test
    void saysNothingOfThemOnceSomeHaveBeenLetGo() {
        network.deploy(STRAIGHT, TOTAL);
        network.send(new long[1_001]);
        assertThat(traceAndAsk()).isEmpty();
    }

    @Test
    void doesNotCallAProjectsFunctionASecondTime() {
        network.deploy(STRAIGHT, "@Name('total') select Functions.churn(0) from Tick;");
        network.send(1);
        assertThat(traceAndAsk()).isEmpty();
    }
}

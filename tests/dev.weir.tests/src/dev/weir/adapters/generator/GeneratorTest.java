package dev.weir.adapters.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.api.Row;
import dev.weir.network.NetworkTestBase;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class GeneratorTest extends NetworkTestBase {
    private static final String SALE = """
            create schema Line(item string, price BigDecimal);
            create schema Sale(id long, shop string, amount double, units int, paid boolean, soldAt long, lines Line[]);
            """;

    private List<Map<String, Object>> generate(String settings, int count) {
        network.kept.clear();
        network.deploy(
                "adapter feed: generator(count = %d, %s) emits Sale\npojo sink: Sink\nfeed -> sink"
                        .formatted(count, settings),
                SALE);
        Await.value(() -> network.node("feed").detail(), detail -> detail.contains("made"));
        return network.kept.stream().map(Row::toMap).toList();
    }

    @Test
    void fillsEveryPropertyPlausiblyAndNoFasterThanItsRate() {
        long startMs = System.currentTimeMillis();
        long startNs = System.nanoTime();

        List<Map<String, Object>> sales = generate("rate = 1000", 201);

        assertThat(Duration.ofNanos(System.nanoTime() - startNs)).isGreaterThanOrEqualTo(Duration.ofMillis(200));
        assertThat(sales).allSatisfy(sale -> assertThat(sale.values()).doesNotContainNull());
        assertThat(network.column("id"))
                .isEqualTo(LongStream.rangeClosed(1, 201).boxed().toList());
        assertThat(network.column("soldAt")).allMatch(timeMs -> timeMs >= startMs);
        assertThat(sales.getFirst().get("lines").toString()).startsWith("[{item=item-");
    }

    @Test
    void valuesCanBeChosenAndRepeatedBySeed() {
        String settings = ", seed = 7, values = \"shop: Soho, Leeds; amount: 9.5..10; units: 1..3; soldAt: 5\"";

        List<Map<String, Object>> sales = generate("rate = 100000" + settings, 300);

        assertThat(sales).extracting(sale -> sale.get("shop")).containsOnly("Soho", "Leeds");
        assertThat(network.column("units")).containsOnly(1L, 2L, 3L);
        assertThat(network.kept)
                .allSatisfy(sale -> assertThat(sale.getDouble("amount")).isBetween(9.5, 10.0));
        assertThat(generate("rate = 200000" + settings, 300)).isEqualTo(sales);
    }

    @Test
    void aWishThatDoesNotFitFailsTheDeployment() {
        assertThatThrownBy(() -> generate("values = \"price: 1..2\"", 1)).hasMessageContaining("no property 'price'");
        assertThatThrownBy(() -> generate("values = \"units: few\"", 1)).hasMessageContaining("'few' is not a number");
        assertThatThrownBy(() -> generate("rate = 0", 1)).hasMessageContaining("rate above 0");
    }
}

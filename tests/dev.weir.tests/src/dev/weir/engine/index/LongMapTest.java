package dev.weir.engine.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LongMapTest {
    @Test
    void itBehavesAsAHashMapDoes() {
        var random = new Random(1);
        var map = new LongMap<String>();
        Map<Long, String> model = new HashMap<>();
        for (int step = 0; step < 100_000; step++) {
            long key = random.nextInt(600) - 300L << 20;
            assertThat(map.get(key)).isEqualTo(model.get(key));
            if (model.remove(key) != null) {
                map.remove(key);
            } else if (step / 10_000 % 2 == 0) {
                model.put(key, "v" + step);
                map.put(key, "v" + step);
            }
        }
    }
}

package dev.weir.engine.rows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyedRingTest {
    private record Held(long value, int hash) {}

    private final RowFactory rows =
            new RowFactories(getClass().getClassLoader()).of(EventType.of("N", new Property("n", Scalar.LONG)));
    private final KeyedRing ring = new KeyedRing(rows, true);
    private final List<Held> model = new ArrayList<>();
    private final Random random = new Random(1);

    /** @param varying the bits in which hashes differ: those that choose the bucket, those in the link, or both */
    @ParameterizedTest
    @ValueSource(ints = {0xFF000000, 0x0000003E, 0xC0180006})
    void aSearchFindsWhatAListHolds(int varying) {
        for (long step = 0; step < 8_000; step++) {
            int hash = random.nextInt(20) == 0 ? KeyedRing.NO_KEY : random.nextInt() & varying | 1;
            List<Held> expected = model.reversed().stream()
                    .filter(held -> held.hash() == hash && hash != KeyedRing.NO_KEY)
                    .toList();
            assertThat(find(hash)).isEqualTo(expected);
            if (random.nextInt(100) < (step / 1000 % 2 == 0 ? 65 : 20)) {
                ring.setStamp(ring.add(rows.rowOf(step), hash), -step);
                model.add(new Held(step, hash));
            } else if (random.nextBoolean() && !expected.isEmpty()) {
                int index = random.nextInt(expected.size());
                ring.remove(ring.found(index));
                model.remove(expected.get(index));
            } else if (!model.isEmpty()) {
                dropOldestRow();
            }
            assertThat(ring.size()).isEqualTo(model.size());
        }
    }

    /** A large ring packs its words. Here the stamps soon outgrow 32 bits, and then the values do. */
    @Test
    void aLargeRingKeepsEveryBitWhileItGrowsClosesHolesAndShrinks() {
        Map<Integer, Long> latest = new HashMap<>();
        for (long step = 0; step < 160_000; step++) {
            int hash = random.nextInt(step < 80_000 ? 20_000 : 30_000) * 0x9E3779B9 << 1 | 1;
            long value = step < 100_000 ? -step : random.nextLong();
            Long before = latest.put(hash, value);
            assertThat(find(hash)).isEqualTo(before == null ? List.of() : List.of(new Held(before, hash)));
            if (before != null) {
                assertThat(ring.stamp(ring.found(0))).isEqualTo(before << 16);
                ring.remove(ring.found(0));
            }
            ring.setStamp(ring.add(rows.rowOf(value), hash), value << 16);
        }
        for (; ring.size() > 0; ring.trim()) {
            if (!ring.isHole(ring.oldest())) {
                assertThat(valueOf(ring.oldest())).isEqualTo(latest.get(ring.hashOf(ring.oldest())));
            }
            ring.dropOldest();
        }
    }

    private long valueOf(int number) {
        return ring.toRow(ring.cell(number), rows).getLong(0);
    }

    private List<Held> find(int hash) {
        return IntStream.range(0, ring.find(hash))
                .map(ring::found)
                .mapToObj(number -> new Held(valueOf(number), ring.hashOf(number)))
                .toList();
    }

    private void dropOldestRow() {
        while (ring.isHole(ring.oldest())) {
            ring.dropOldest();
        }
        assertThat(ring.stamp(ring.oldest())).isEqualTo(-model.removeFirst().value());
        ring.dropOldest();
        ring.trim();
    }
}

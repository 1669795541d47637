package dev.weir.engine.rows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RowQueueTest {
    private final RowFactory rows =
            new RowFactories(getClass().getClassLoader()).of(EventType.of("N", new Property("n", Scalar.LONG)));
    private final Random random = new Random(1);
    private final List<Row> model = new ArrayList<>();

    /** Growing and shrinking in turn takes it through wrapping, holes and both kinds of resizing. */
    private boolean grows(long step) {
        return model.isEmpty() || random.nextInt(100) < (step / 2000 % 2 == 0 ? 65 : 30);
    }

    @Test
    void aQueueBehavesAsAListDoes() {
        var queue = new RowQueue();
        for (long step = 0; step < 20_000; step++) {
            if (grows(step)) {
                model.add(rows.rowOf(step));
                queue.add(model.getLast(), step);
            } else if (random.nextBoolean()) {
                assertThat(queue.oldestStamp()).isEqualTo(model.getFirst().getLong(0));
                assertThat(queue.removeOldest()).isSameAs(model.removeFirst());
            } else {
                Row row = model.remove(random.nextInt(model.size()));
                assertThat(queue.remove(row)).isTrue();
                assertThat(queue.remove(row)).isFalse();
            }
            if (step % 97 == 0 && !model.isEmpty()) {
                assertThat(queue.toList()).isEqualTo(model);
                assertThat(queue.get(model.size() / 2)).isSameAs(model.get(model.size() / 2));
            }
        }
    }

    @Test
    void aRingBehavesAsAListDoes() {
        var ring = new RowRing(rows, Integer.MAX_VALUE, new ReadAhead(), null);
        BaseRow read = rows.newReusedRow();
        for (long step = 0; step < 20_000; step++) {
            if (grows(step)) {
                model.add(rows.rowOf(step));
                ring.push((BaseRow) model.getLast());
            } else {
                model.removeFirst();
                ring.drop(1);
            }
            assertThat(ring.size()).isEqualTo(model.size());
            if (!model.isEmpty()) {
                int position = random.nextInt(model.size());
                ring.read(ring.cell(position), read);
                assertThat(read.getLong(0)).isEqualTo(model.get(position).getLong(0));
            }
        }
    }
}

package dev.weir.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.embed.Rules;
import dev.weir.engine.Rows;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RowCodecTest {
    private static final EventType TYPE =
            Rules.compile("""
                    create schema Place(city string);
                    create schema T(b boolean, i int, l long, d double, s string, f float, money BigDecimal,
                                    seen java.time.Instant, place Place, sizes int[], other object);
                    """).plan().eventType("T").orElseThrow();

    private final RowCodec codec = new RowCodec(TYPE, getClass().getClassLoader());
    private final RowWriter row = Rows.writer(TYPE);
    private final Bytes bytes = new Bytes();

    @Test
    void valuesOfEveryTypeAndNullsComeBack() {
        List<Object> values = List.of(
                true,
                -7,
                Long.MIN_VALUE,
                Double.NaN,
                "Grüße 😀".repeat(500),
                1.5f,
                new BigDecimal("1.10"),
                Instant.ofEpochSecond(1, 2),
                Map.of("city", "Bern"),
                List.of(1, 2),
                'x');
        for (int column = 0; column < values.size(); column++) {
            row.set(column, values.get(column));
        }
        codec.write(row, bytes);
        codec.write(Rows.writer(TYPE), bytes);

        ByteBuffer in = Bytes.wrap(bytes.take());

        assertThat(codec.read(in).toMap()).isEqualTo(row.toMap());
        assertThat(codec.read(in).toMap().values()).containsOnlyNulls();
        assertThat(in.hasRemaining()).isFalse();
    }

    @Test
    void aMapKeepsItsUndeclaredEntries() {
        row.fill(Map.of("i", 1, "extra", "kept"));
        codec.write(row, bytes);

        Row read = codec.read(Bytes.wrap(bytes.take()));

        assertThat(read.getInt("i")).isEqualTo(1);
        assertThat(((Map<?, ?>) read.source()).get("extra")).isEqualTo("kept");
    }

    @Test
    void aValueThatCannotTravelIsNamed() {
        row.set(TYPE.column("other"), new StringBuilder());

        assertThatThrownBy(() -> codec.write(row, bytes))
                .isInstanceOf(JobException.class)
                .hasMessageStartingWith("An event of T cannot go to another task: it holds a java.lang.StringBuilder");
    }
}

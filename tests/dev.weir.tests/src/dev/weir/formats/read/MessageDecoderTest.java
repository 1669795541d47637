package dev.weir.formats.read;

import static dev.weir.formats.Types.type;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import dev.weir.formats.ReadOptions;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MessageDecoderTest {
    private static final EventType TICK = type("Tick", "symbol string, price double");
    private static final Map<String, Object> ACME = Map.of("symbol", "ACME", "price", 1.5);

    private final RowWriter row = Rows.writer(TICK);

    @Test
    void csvFollowsTheSchemasOrderOrAHeader() {
        assertThat(MessageDecoder.csv(TICK, ReadOptions.forAdapter()).decode("ACME,1.5\r\n", row))
                .isTrue();
        assertThat(row.toMap()).isEqualTo(ACME);

        MessageDecoder decoder = MessageDecoder.csv(TICK, ReadOptions.forAdapter());
        row.clear();
        assertThat(decoder.decode("Price,Symbol", row)).isFalse();
        assertThat(decoder.decode("1.5,ACME", row)).isTrue();
        assertThat(row.toMap()).isEqualTo(ACME);
    }

    @Test
    void aBadMessageDoesNotAffectTheNext() {
        MessageDecoder decoder = MessageDecoder.json(TICK, ReadOptions.forAdapter());

        assertThatThrownBy(() -> decoder.decode("{\"symbol\":", row)).hasMessage("the JSON is cut short.");
        assertThat(decoder.decode(" ", row)).isFalse();
        assertThat(decoder.decode("{\"symbol\":\"ACME\",\"price\":1.5}", row)).isTrue();
        assertThat(row.toMap()).isEqualTo(ACME);
    }
}

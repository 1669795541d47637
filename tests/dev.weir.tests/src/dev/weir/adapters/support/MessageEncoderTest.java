package dev.weir.adapters.support;

import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.engine.Rows;
import dev.weir.formats.Limits;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessageEncoderTest {
    @Test
    void aBinaryMessageOverTheLimitIsRefusedLikeAnyOther() {
        EventType type = EventType.of("Note", new Property("text", Scalar.STRING));
        RowWriter note = Rows.writer(type);
        note.setString(0, "é".repeat(Limits.MAX_EVENT_SIZE / 2));

        assertThatIOException()
                .isThrownBy(() -> new MessageEncoder("binary", List.of(type)).encode(note))
                .withMessage(Limits.tooLarge());
    }
}

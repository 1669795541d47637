package dev.weir.api.pojo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PojoClassTest {
    private static final EventType MOVE =
            EventType.of("Move", new Property("symbol", Scalar.STRING), new Property("size", Scalar.INT));

    public record Symbol(String symbol) {}

    public record Both(String symbol, double size) {}

    public record Narrow(short size) {}

    public interface Methods {
        void onRow(Row row);

        void onSymbol(Symbol symbol);

        void onBoth(Both both);

        void onNarrow(Narrow narrow);

        void onBigMove(Map<String, Object> move, Origin origin);

        void onOther(Row row);
    }

    public record Sized(float size) {}

    private static Optional<String> chosen(EventType type, String statement) {
        return Receivers.choose(List.of(Methods.class.getMethods()), type, statement)
                .map(Method::getName);
    }

    @Test
    void theNameDecidesAndThenTheParameterThatTakesMost() {
        assertThat(chosen(MOVE, "big_move")).contains("onBigMove");
        assertThat(chosen(MOVE, "narrow")).as("an int does not fit a short").contains("onBoth");
        assertThat(chosen(new EventType("Move", MOVE.properties(), Symbol.class.getName()), null))
                .contains("onSymbol");
    }

    @Test
    void twoEquallyGoodMethodsAreNoAnswer() {
        assertThat(chosen(EventType.of("Empty"), null)).isEmpty();
    }

    @Test
    void aClassThatCannotBeAPojoIsToldWhy() {
        assertThatThrownBy(() -> PojoClass.of(Methods.class))
                .hasMessageEndingWith("a public class that is not abstract.");
        assertThatThrownBy(() -> PojoClass.of(String.class)).hasMessageContaining("exactly one public constructor");
        assertThatThrownBy(() -> PojoClass.of(Sized.class))
                .hasMessageEndingWith("cannot be a float. Use int, long or double.");
    }
}

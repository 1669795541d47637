package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.engine.Rows;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EventArgumentsTest {
    private static final EventType LINE = EventType.of("Line", new Property("count", Scalar.INT));
    private static final EventType ORDER = EventType.of(
            "Order",
            new Property("id", Scalar.INT),
            new Property("note", Scalar.STRING),
            new Property("line", LINE),
            new Property("sizes", new ArrayType(Scalar.INT)));

    public record Line(Long count) {}

    public record Order(long id, Line line, List<Integer> sizes) {}

    public static final class OrderBean {
        public String note;
        private int id;

        public OrderBean() {}

        public int getId() {
            return id;
        }

        public void setId(int id) {
            this.id = id;
        }
    }

    private static Row order(Object event) {
        RowWriter row = Rows.writer(ORDER, EventArgumentsTest.class.getClassLoader());
        row.fill(event);
        return row;
    }

    @Test
    void aRecordGetsNestedEventsListsAndZeroForANullPrimitive() {
        Row row = order(Map.of("line", Map.of("count", 2), "sizes", List.of(3, 4)));
        assertThat(EventArguments.to(Order.class).apply(row)).isEqualTo(new Order(0, new Line(2L), List.of(3, 4)));
    }

    @Test
    void aBeanIsBuiltThroughSettersAndFieldsUnlessTheEventWasOne() {
        OrderBean built = (OrderBean) EventArguments.to(OrderBean.class).apply(order(Map.of("id", 7, "note", "soon")));
        assertThat(List.of(built.getId(), built.note)).containsExactly(7, "soon");
        assertThat(EventArguments.to(OrderBean.class).apply(order(built))).isSameAs(built);
    }
}

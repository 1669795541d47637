package dev.weir.embed;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns rows into the class that a caller asked for. What cannot work is refused when the mapper is made. */
final class RowMapper<T> {
    private final Class<T> resultType;
    private EventType rowType;
    private Function<Row, @Nullable Object> mapping;

    RowMapper(EventType rowType, Class<T> resultType) {
        this.resultType = JavaConversions.boxed(resultType);
        this.rowType = rowType;
        this.mapping = mapping(rowType, this.resultType);
    }

    /** Null only where the result is a single column, and that is null. */
    @SuppressWarnings("NullAway")
    T map(Row row) {
        if (!row.type().equals(rowType)) {
            mapping = mapping(row.type(), resultType);
            rowType = row.type();
        }
        return resultType.cast(mapping.apply(row));
    }

    private static Function<Row, @Nullable Object> mapping(EventType rowType, Class<?> resultType) {
        if (resultType == Row.class) {
            return Row::retain;
        }
        if (resultType == Map.class || resultType == Object.class) {
            return row -> resultType.isInstance(row.source()) ? row.source() : row.toMap();
        }
        boolean sentAsSuch = rowType.javaClass() != null && isA(rowType.javaClass(), resultType);
        if (!sentAsSuch && rowType.size() == 1 && isColumnItself(rowType, resultType)) {
            return row -> JavaConversions.convert(row.get(0), resultType);
        }
        if (sentAsSuch && !ObjectBuilder.canBuild(resultType, rowType)) {
            return row -> resultType.isInstance(row.source())
                    ? row.source()
                    : new ObjectBuilder(resultType, rowType).build(row);
        }
        ObjectBuilder builder = new ObjectBuilder(resultType, rowType);
        return row -> resultType.isInstance(row.source()) ? row.source() : builder.build(row);
    }

    private static boolean isColumnItself(EventType rowType, Class<?> resultType) {
        return !ObjectBuilder.canBuild(resultType, rowType)
                && JavaConversions.canHold(resultType, rowType.property(0).type());
    }

    private static boolean isA(String className, Class<?> type) {
        try {
            return type.isAssignableFrom(Class.forName(className, false, type.getClassLoader()));
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}

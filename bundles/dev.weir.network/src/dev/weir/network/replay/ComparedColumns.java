package dev.weir.network.replay;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.util.List;
import java.util.Objects;

/** Where the columns by which a pair of statements is compared lie in the rows of one of the two. */
final class ComparedColumns {
    private final int[] places;
    private final Type[] types;

    ComparedColumns(EventType type, List<String> names) {
        places = names.stream().mapToInt(type::column).toArray();
        types = names.stream()
                .map(name -> type.property(type.column(name)).type())
                .toArray(Type[]::new);
    }

    int[] places() {
        return places;
    }

    /** A test that allocates nothing. If it fails, the rows may still be the same {@link Alert}. */
    boolean areIdentical(Row row, ComparedColumns others, Row other) {
        for (int i = 0; i < places.length; i++) {
            if (!(types[i] instanceof Scalar type)
                    || type != others.types[i]
                    || !isIdentical(type, row, places[i], other, others.places[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean isIdentical(Scalar type, Row one, int column, Row other, int otherColumn) {
        if (one.isNull(column) || other.isNull(otherColumn)) {
            return one.isNull(column) && other.isNull(otherColumn);
        }
        return switch (type) {
            case BOOLEAN -> one.getBoolean(column) == other.getBoolean(otherColumn);
            case BYTE, SHORT, INT, LONG -> one.getLong(column) == other.getLong(otherColumn);
            case FLOAT, DOUBLE -> one.getDouble(column) == other.getDouble(otherColumn);
            case STRING -> Objects.equals(one.getString(column), other.getString(otherColumn));
            default -> false;
        };
    }
}

package dev.weir.plan;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a selection's groups do besides following their keys.
 *
 * @param levels for {@code rollup}, {@code cube} and {@code grouping sets}
 * @param locals the aggregates with a {@code group_by:} of their own
 * @param passed without {@code group by}, any events that the columns give to declared expressions which aggregate
 *     them. As in Esper, they count for the {@link Shape} as if they were selected
 */
public record Grouping(
        @Nullable Levels levels,
        List<Local> locals,
        @Nullable List<Expr> passed) implements Node {
    public static final Grouping PLAIN = new Grouping(null, List.of(), null);

    /**
     * Every event counts once at each level, with a row of {@link #TYPE} in {@code slot} that holds the level's number.
     * The selection's keys read it, and are null where the level leaves them out.
     */
    public record Levels(int slot, int count) implements Node {
        public static final EventType TYPE = EventType.of("level", new Property("number", Scalar.INT));
    }

    /** @param aggregate a position in {@link Selection#aggregates} */
    public record Local(int aggregate, List<Expr> keys) implements Node {}
}

package dev.weir.engine.runtime;

import dev.weir.engine.filter.FilterNode;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events of one type: who listens for them, and the {@code update istream} statements that come first. */
public final class EventStream {
    /** Sees each event before the statements do. */
    public interface Interceptor {
        /** The highest goes last, and so has the last word. */
        int priority();

        /** Settles the order among equal priorities. */
        long order();

        /** The event, another in its place, or null to drop it. */
        @Nullable
        BaseRow intercept(BaseRow event);
    }

    static final Comparator<Interceptor> ORDER =
            Comparator.comparingInt(Interceptor::priority).thenComparingLong(Interceptor::order);

    private final RowFactory rows;
    private final FilterNode index = new FilterNode();
    private final List<EventStream> supertypes = new ArrayList<>(0);
    private Interceptor[] interceptors = {};
    private boolean plain = true;

    EventStream(RowFactory rows) {
        this.rows = rows;
    }

    public RowFactory rows() {
        return rows;
    }

    void inherit(EventStream supertype) {
        supertypes.add(supertype);
        supertype.rows.markSupertype();
        plain = false;
    }

    /** Whether its events go straight to its index: it has never had a supertype or an interceptor. */
    boolean isPlain() {
        return plain;
    }

    /** The streams that also get this one's events. */
    public List<EventStream> supertypes() {
        return supertypes;
    }

    List<Interceptor> interceptors() {
        return List.of(interceptors);
    }

    public FilterNode index() {
        return index;
    }

    public void addInterceptor(Interceptor interceptor) {
        interceptors = Arrays.copyOf(interceptors, interceptors.length + 1);
        interceptors[interceptors.length - 1] = interceptor;
        Arrays.sort(interceptors, ORDER);
        plain = false;
    }

    public void removeInterceptor(Interceptor interceptor) {
        interceptors = Arrays.stream(interceptors)
                .filter(other -> other != interceptor)
                .toArray(Interceptor[]::new);
    }

    @Nullable
    BaseRow intercept(BaseRow event) {
        BaseRow current = event;
        for (int i = 0; i < interceptors.length && current != null; i++) {
            current = interceptors[i].intercept(current.retain());
        }
        return current;
    }
}

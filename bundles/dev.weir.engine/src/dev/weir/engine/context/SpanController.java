package dev.weir.engine.context;

import dev.weir.api.Row;
import dev.weir.engine.filter.Restriction;
import dev.weir.engine.rows.Sequences;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Context;
import dev.weir.plan.Source;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Partitions that start and end on conditions: one at a time for {@code start}, any number for {@code initiated by}. */
final class SpanController extends Controller {
    private final Context.Spans plan;
    private final Occasion start;

    SpanController(Context.Spans plan, Site site) {
        super(site);
        this.plan = plan;
        start = new Occasion(plan.start(), scope, (cause, event) -> onStart(cause));
    }

    @Override
    public void start() {
        if (plan.overlapping()) {
            start.start();
        }
        if (plan.immediately() || !plan.overlapping() && isWithinSchedule()) {
            begin(null);
        } else if (!plan.overlapping()) {
            start.start();
        }
    }

    /** A span between two schedules is under way if its end comes before its next start. */
    private boolean isWithinSchedule() {
        Long startMs = Occasion.nextMs(plan.start(), scope);
        if (plan.start() instanceof Context.At && plan.end() instanceof Context.At) {
            return Objects.requireNonNull(startMs) >= Objects.requireNonNull(Occasion.nextMs(plan.end(), scope));
        }
        return startMs != null && startMs <= scope.nowMs();
    }

    private void onStart(@Nullable Row cause) {
        if (!plan.overlapping()) {
            start.stop();
        } else if (cause == null) {
            start.start();
        }
        begin(cause);
    }

    private void begin(@Nullable Row cause) {
        Object key = id();
        List<Row> causes = List.of();
        if (cause != null && plan.start() instanceof Context.Upon upon) {
            scope.frame().slots[upon.source().slot()] = cause;
            key = plan.distinct().isEmpty()
                    ? key
                    : scope.compiler().key(plan.distinct()).require(scope.frame());
            causes = upon.source() instanceof Source.Events
                    ? List.of(cause)
                    : upon.inclusive() ? eventsOf(cause) : List.of();
        }
        if (!has(key)) {
            ContextProperties properties = newProperties();
            properties.tag(plan.start(), cause);
            open(key, properties, causes);
        }
    }

    private static List<Row> eventsOf(Row match) {
        return IntStream.range(0, match.type().size())
                .mapToObj(match::get)
                .filter(Objects::nonNull)
                .flatMap(tag -> Sequences.view(tag).stream())
                .map(Row.class::cast)
                .toList();
    }

    @Override
    List<Restriction> restrictions(Object key) {
        return List.of();
    }

    @Override
    Context.Condition end() {
        return plan.end();
    }

    @Override
    void afterEnd(@Nullable Row unseen) {
        if (plan.overlapping()) {
            return;
        }
        if (plan.immediately() && unseen != null) {
            // No event falls between two spans: the one that ends a span is the first of the next.
            open(id(), newProperties(), List.of(unseen));
        } else if (unseen != null && startsAgain(unseen)) {
            begin(unseen);
        } else {
            start();
        }
    }

    /** As in Esper, an ending event that fits the start too begins the next span, if a statement inside would have seen it. */
    private boolean startsAgain(Row cause) {
        if (!(plan.start() instanceof Context.Upon upon && upon.source() instanceof Source.Events events)
                || !events.type().equals(cause.type())
                || !isReadInside(events.type())) {
            return false;
        }
        scope.frame().slots[events.slot()] = cause;
        return scope.holds(scope.compiler().condition(events.filter()));
    }

    @Override
    public void save(StateWriter out) {
        super.save(out);
        start.save(out);
    }

    @Override
    public void restore(StateReader in) {
        super.restore(in);
        start.restore(in);
    }

    @Override
    public void stop() {
        super.stop();
        start.stop();
    }
}

package dev.weir.engine.context;

import dev.weir.api.Row;
import dev.weir.engine.filter.Subscription;
import dev.weir.plan.Body;
import dev.weir.plan.Context;
import dev.weir.plan.Expr;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import java.util.List;

/** {@code partition by}: a partition for each key. */
final class KeyedController extends PartitioningController {
    private final Context.Keyed plan;

    KeyedController(Context.Keyed plan, Site site) {
        super(plan.streams(), site);
        this.plan = plan;
        plan.initiatedBy().forEach(condition -> startOn(condition.source(), condition));
        if (plan.initiatedBy().isEmpty()) {
            plan.streams().forEach(stream -> startOn(stream.events(), new Context.Never()));
        }
    }

    @Override
    Object partitionKey(Object value) {
        return value;
    }

    @Override
    List<Integer> fixedColumns(Context.Partitioning stream) {
        return scope.compiler()
                .once(
                        "fixed columns",
                        stream,
                        () -> stream.keys().stream()
                                .filter(key -> key instanceof Expr.Field field
                                        && field.event()
                                                .equals(new Expr.Slot(
                                                        stream.events().slot(),
                                                        stream.events().type())))
                                .map(key -> ((Expr.Field) key).column())
                                .toList());
    }

    @Override
    void open(Object key, Context.Partitioning stream, Context.Condition cause, Row event) {
        ContextProperties properties = newProperties();
        for (int i = 0; i < stream.keys().size(); i++) {
            properties.set("key" + (i + 1), scope.evaluate(stream.keys().get(i)));
        }
        if (stream.tag() != null) {
            properties.set(stream.tag(), event);
        }
        properties.tag(cause, event);
        open(key, properties, List.of(event));
    }

    /** Here the end comes after any stream that has a condition besides its key, unless that is a pattern's. */
    @Override
    boolean seesEndingEvent(Subscription reader, Source.Events ending) {
        Body body = reader.scope().statement().plan().body();
        if (Nodes.contains(body, Source.Matches.class::isInstance)) {
            return super.seesEndingEvent(reader, ending);
        }
        return reader.events().filter() != null
                || body instanceof Body.Select select
                        && select.where() != null
                        && select.streams().size() == 1
                        && !select.streams().getFirst().holdsRows()
                || plan.initiatedBy().isEmpty()
                        && plan.streams().stream()
                                .map(Context.Partitioning::events)
                                .anyMatch(events -> events.type().equals(ending.type()) && events.filter() != null);
    }

    @Override
    Context.Condition end() {
        return plan.terminatedBy();
    }
}

package dev.weir.engine.context;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.filter.Dimension;
import dev.weir.engine.filter.Restriction;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.source.Sources;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Context;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A controller that sends each event to the partition for its key, and starts that partition if need be. */
abstract class PartitioningController extends Controller {
    final List<Stateful> listeners = new ArrayList<>();

    private final Map<Context.Partitioning, Dimension> dimensions = new LinkedHashMap<>();

    PartitioningController(List<Context.Partitioning> streams, Site site) {
        super(site);
        for (Context.Partitioning stream : streams) {
            Condition filter = scope.compiler().condition(stream.events().filter());
            Evaluator key = scope.compiler().key(stream.keys());
            dimensions.put(stream, event -> {
                scope.frame().slots[stream.events().slot()] = event;
                try {
                    return filter.test(scope.frame()) ? partitionKey(key.require(scope.frame())) : null;
                } catch (RuntimeException e) {
                    scope.statement().fail(event, e);
                    return null;
                }
            });
        }
    }

    /** The partition for the value of a stream's keys. */
    abstract Object partitionKey(Object value);

    abstract void open(Object key, Context.Partitioning stream, Context.Condition cause, Row event);

    /** Lets these events start the partitions that they belong to. */
    final void startOn(Source source, Context.Condition cause) {
        listeners.add(Sources.open(
                source,
                scope,
                Subscription.Phase.MAIN,
                (events, removed) -> dimensions.forEach((stream, dimension) -> {
                    Object key =
                            stream.events().type().name().equals(source.type().name())
                                    ? dimension.keyOf(events.getFirst())
                                    : null;
                    if (key != null && !has(key)) {
                        open(key, stream, cause, events.getFirst());
                    }
                })));
    }

    @Override
    final List<Restriction> restrictions(Object key) {
        return dimensions.entrySet().stream()
                .map(entry -> new Restriction(entry.getKey().events().type().name(), entry.getValue(), key))
                .toList();
    }

    @Override
    public void start() {
        listeners.forEach(Stateful::start);
    }

    @Override
    public final void restore(StateReader in) {
        super.restore(in);
        listeners.forEach(Stateful::start);
    }

    @Override
    public final void stop() {
        super.stop();
        listeners.forEach(Stateful::stop);
    }
}

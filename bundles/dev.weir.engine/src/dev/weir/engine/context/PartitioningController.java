package dev.weir.engine.context;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.filter.Dimension;
import dev.weir.engine.filter.Restriction;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.source.Sources;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Context;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A controller that sends each event to the partition for its key, and starts that partition if need be. */
abstract class PartitioningController extends Controller {
    final List<Stateful> listeners = new ArrayList<>();

    private final List<Share> shares = new ArrayList<>();

    /** How one stream is shared out. Its filter holds for the statements, but not for the start and end conditions. */
    private record Share(Context.Partitioning stream, Dimension filtered, Dimension unfiltered) {
        String eventType() {
            return stream.events().type().name();
        }

        Dimension dimensionFor(Context.Condition cause) {
            return cause instanceof Context.Never ? filtered : unfiltered;
        }
    }

    PartitioningController(List<Context.Partitioning> streams, Site site) {
        super(site);
        for (Context.Partitioning stream : streams) {
            Dimension any = dimension(stream, null);
            Expr filter = stream.events().filter();
            shares.add(new Share(stream, filter == null ? any : dimension(stream, filter), any));
        }
    }

    private Dimension dimension(Context.Partitioning stream, @Nullable Expr condition) {
        Condition filter = scope.compiler().condition(condition);
        Evaluator key = scope.compiler().key(stream.keys());
        return event -> {
            scope.frame().slots[stream.events().slot()] = event;
            try {
                return filter.test(scope.frame()) ? partitionKey(key.require(scope.frame())) : null;
            } catch (RuntimeException | LinkageError | StackOverflowError e) {
                scope.statement().fail(event, e);
                return null;
            }
        };
    }

    /** The partition for the value of a stream's keys. */
    abstract Object partitionKey(Object value);

    /** The columns that have one value in all of a partition's events from this stream. */
    List<Integer> fixedColumns(Context.Partitioning stream) {
        return List.of();
    }

    abstract void open(Object key, Context.Partitioning stream, Context.Condition cause, Row event);

    /** Lets these events start the partitions that they belong to. */
    final void startOn(Source source, Context.Condition cause) {
        if (source instanceof Source.Events events
                && scope.statement().plan().subqueries().isEmpty()) {
            listeners.add(new Starter(events, cause));
        } else {
            listeners.add(Sources.open(
                    source,
                    scope,
                    Subscription.Phase.MAIN,
                    (events, removed) -> startPartitions(source, cause, events.getFirst())));
        }
    }

    private void startPartitions(Source source, Context.Condition cause, Row event) {
        for (int i = 0; i < shares.size(); i++) {
            Share share = shares.get(i);
            if (share.eventType().equals(source.type().name())) {
                Object key = share.dimensionFor(cause).keyOf(event);
                if (key != null && !has(key)) {
                    Row kept = event.retain();
                    scope.frame().slots[share.stream().events().slot()] = kept;
                    open(key, share.stream(), cause, kept);
                }
            }
        }
    }

    /** Copies only the events that start a partition, so the others can go on to fused statements as they are. */
    private final class Starter extends Subscription {
        private final Source.Events events;
        private final Context.Condition cause;

        Starter(Source.Events events, Context.Condition cause) {
            super(PartitioningController.this.scope, events, Phase.MAIN, false);
            this.events = events;
            this.cause = cause;
        }

        @Override
        public void deliver(BaseRow event) {
            startPartitions(events, cause, event);
        }

        /** A key for which a statement waits has its partition already, so most events need not come here. */
        @Override
        protected @Nullable Dimension onlyUnclaimedKeysOf() {
            List<Share> own = shares.stream()
                    .filter(share -> share.eventType().equals(events.type().name()))
                    .toList();
            return own.size() == 1
                            && own.getFirst().dimensionFor(cause)
                                    == own.getFirst().filtered()
                    ? own.getFirst().filtered()
                    : null;
        }

        @Override
        protected boolean changesIndex() {
            return true;
        }
    }

    @Override
    final List<Object> keysOf(Row event, Likeness likeness) {
        for (Share share : shares) {
            if (share.stream().events() == likeness.stream()) {
                Object key = (likeness.filtered() ? share.filtered() : share.unfiltered()).keyOf(event);
                return key == null ? List.of() : List.of(key);
            }
        }
        return List.of();
    }

    @Override
    final List<Restriction> restrictions(Object key) {
        return shares.stream()
                .map(share -> new Restriction(
                        share.eventType(), share.filtered(), share.unfiltered(), key, fixedColumns(share.stream())))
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

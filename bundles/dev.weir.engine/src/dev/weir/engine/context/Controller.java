package dev.weir.engine.context;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.engine.filter.Restriction;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Partition;
import dev.weir.engine.runtime.Placement;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.select.SubqueryRunner;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Body;
import dev.weir.plan.Context;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Starts and ends the partitions of one level of a context. A partition of the innermost level runs the context's
 * statements; one of an outer level runs a controller for the next.
 */
public abstract class Controller implements Stateful, Placement {
    final Scope scope;

    private final Body.CreateContext context;
    private final int level;
    private final Host host;
    private final PartitionIds ids;
    private final Map<Object, Partition> partitions = new LinkedHashMap<>();
    private int nextId;

    /** Where a controller stands. */
    record Site(Body.CreateContext context, int level, Scope scope, Host host, PartitionIds ids) {}

    Controller(Site site) {
        context = site.context();
        level = site.level();
        scope = site.scope();
        host = site.host();
        ids = site.ids();
        scope.atEndOfPartition(() -> partitions
                .values()
                .forEach(partition ->
                        partition.finish(withOwn(partition.properties().getLast()))));
    }

    /** Adds the outermost controller to the scope of the {@code create context} statement. */
    public static Placement declare(Body.CreateContext context, Scope scope, Host host) {
        PartitionIds ids = new PartitionIds();
        Controller outermost = add(new Site(context, 0, scope, host, ids));
        if (context.levels().size() > 1) {
            scope.addPart(ids, context, "ids");
        }
        return outermost;
    }

    private static Controller add(Site site) {
        return site.scope()
                .addPart(
                        switch (site.context().levels().get(site.level())) {
                            case Context.Keyed keyed -> new KeyedController(keyed, site);
                            case Context.Hashed hashed -> new HashController(hashed, site);
                            case Context.Categories categories -> new CategoryController(categories, site);
                            case Context.Spans spans -> new SpanController(spans, site);
                        },
                        site.context(),
                        site.level());
    }

    /** The events that the partition with this key may see. */
    abstract List<Restriction> restrictions(Object key);

    /** Those of this level's partitions that a row belongs to, given as an event of the stream that it resembles. */
    List<Object> keysOf(Row event, Likeness likeness) {
        return List.copyOf(partitions.keySet());
    }

    Context.Condition end() {
        return new Context.Never();
    }

    /** Whether a statement's stream still gets the event that ends its partition. This follows the order of Esper's filters. */
    boolean seesEndingEvent(Subscription reader, Source.Events ending) {
        return reader.events().narrows(ending);
    }

    /** Called when a partition has ended by its own condition, with the event that met it, unless statements got that. */
    void afterEnd(@Nullable Row unseen) {}

    final boolean has(Object key) {
        return partitions.containsKey(key);
    }

    final boolean isReadInside(EventType type) {
        return scope.compiler().once("read inside", type, () -> host.reads(context.name(), type));
    }

    final int id() {
        return nextId;
    }

    @Override
    public final boolean canPlace(EventType type) {
        return context.levels().stream()
                .allMatch(each -> each instanceof Context.Spans || Likeness.of(type, each) != null);
    }

    @Override
    public final void place(Row row, List<Partition> owners) {
        for (Object key : keysFor(row)) {
            Partition partition = partitions.get(key);
            if (partition != null && level + 1 == context.levels().size()) {
                owners.add(partition);
            } else if (partition != null) {
                ((Placement) partition.scopes().getLast().parts().getFirst().state()).place(row, owners);
            }
        }
    }

    private Collection<Object> keysFor(Row row) {
        Context plan = context.levels().get(level);
        Map<EventType, Optional<Likeness>> known = scope.compiler().once("likeness", plan, IdentityHashMap::new);
        return known.computeIfAbsent(row.type(), type -> Optional.ofNullable(Likeness.of(type, plan)))
                .<Collection<Object>>map(likeness -> keysOf(
                        Likeness.recast(
                                row, scope.compiler().rows(likeness.stream().type())),
                        likeness))
                .orElse(partitions.keySet());
    }

    /** The properties of a partition that is about to start. */
    final ContextProperties newProperties() {
        ContextProperties properties = new ContextProperties(
                scope.compiler().rows(context.levels().get(level).properties()).newRow());
        properties.set(
                "name",
                context.levels().size() == 1
                        ? context.name()
                        : properties.row().type().name());
        properties.set("id", level > 0 && level == context.levels().size() - 1 ? ids.take() : nextId);
        properties.set("startTime", scope.nowMs());
        return properties;
    }

    /** Starts a partition, and gives its statements the events that caused it. Its end condition does not see them. */
    final void open(Object key, ContextProperties properties, List<Row> causes) {
        nextId++;
        scope.frame().slots[level] = properties.row();
        properties.set("endTime", Occasion.nextMs(end(), scope));
        long firstScope = scope.dispatcher().nextSequence();
        Partition partition = create(key, properties.row());
        List<Scope> scopes = partition.scopes();
        scopes.subList(1, scopes.size()).forEach(Scope::start);
        causes.forEach(cause -> scope.dispatcher().offerToNewScopes(cause, firstScope));
        scopes.getFirst().start();
    }

    /** A partition's first scope is that of its end condition. */
    private Partition create(Object key, Row properties) {
        List<Restriction> restrictions = new ArrayList<>(scope.partition().restrictions());
        restrictions.addAll(restrictions(key));
        Partition partition = new Partition(scope.partition().root(), withOwn(properties), restrictions);
        partitions.put(key, partition);
        Scope ending = partition.newScope(scope.statement());
        if (!(end() instanceof Context.Never)) {
            SubqueryRunner.addAll(ending);
            ending.addPart(new Occasion(end(), ending, (cause, event) -> close(key, partition, cause, event)), "end");
        }
        if (level + 1 < context.levels().size()) {
            add(new Site(context, level + 1, partition.newScope(scope.statement()), host, ids));
        } else {
            partition.partitionsOf(context.name()).add(partition);
            host.populate(context.name(), partition);
        }
        return partition;
    }

    /** Lets the statements that are to see the ending event have it, and says whether there are any. */
    private boolean showEndingEvent(Partition partition, Row event) {
        if (context.levels().size() > 1) {
            // They have had it: see Scope.eventOrder.
            return true;
        }
        if (!(end() instanceof Context.Upon upon && upon.source() instanceof Source.Events ending)
                || !isReadInside(ending.type())) {
            return false;
        }
        long endOrder = partition.scopes().getFirst().eventOrder(ending);
        return scope.dispatcher()
                .offerEarly(
                        event,
                        reader -> reader.scope().partition() == partition
                                && reader.scope().order() > endOrder
                                && isOfferedEnd(reader, ending));
    }

    private void close(Object key, Partition partition, @Nullable Row cause, @Nullable Row event) {
        boolean seen = event != null && showEndingEvent(partition, event);
        ContextProperties properties =
                new ContextProperties(((BaseRow) partition.properties().getLast()).copy());
        properties.tag(end(), cause);
        partition.finish(withOwn(properties.row()));
        partitions.remove(key);
        stop(partition);
        afterEnd(seen ? null : event);
    }

    /** The answer is the same in each partition. */
    private boolean isOfferedEnd(Subscription reader, Source.Events ending) {
        Map<Source.Events, Boolean> known =
                reader.scope().compiler().once("sees the end", ending, IdentityHashMap::new);
        return known.computeIfAbsent(reader.events(), events -> seesEndingEvent(reader, ending));
    }

    private void stop(Partition partition) {
        partition.stop();
        partition.partitionsOf(context.name()).remove(partition);
    }

    private List<Row> withOwn(Row properties) {
        List<Row> all = new ArrayList<>(scope.partition().properties());
        all.add(properties);
        return all;
    }

    @Override
    public void save(StateWriter out) {
        out.writeInt(nextId);
        out.writeKeyed(partitions, partition -> {
            out.write(partition.properties().getLast());
            host.save(partition, out);
        });
    }

    @Override
    public void restore(StateReader in) {
        nextId = in.readInt();
        in.readKeyed(key -> host.restore(create(key, in.readRow()), in));
    }

    @Override
    public void stop() {
        partitions.values().forEach(this::stop);
        partitions.clear();
    }
}

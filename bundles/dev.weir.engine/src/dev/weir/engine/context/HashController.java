package dev.weir.engine.context;

import dev.weir.api.Row;
import dev.weir.plan.Context;
import java.util.List;

/** {@code coalesce by}: a fixed number of partitions, chosen by a hash. */
final class HashController extends PartitioningController {
    private final Context.Hashed plan;

    HashController(Context.Hashed plan, Site site) {
        super(plan.streams(), site);
        this.plan = plan;
        if (!plan.preallocate()) {
            plan.streams().forEach(stream -> startOn(stream.events(), new Context.Never()));
        }
    }

    @Override
    Object partitionKey(Object value) {
        return value instanceof Number hash ? (int) Math.abs(hash.longValue() % plan.granularity()) : 0;
    }

    @Override
    void open(Object key, Context.Partitioning stream, Context.Condition cause, Row event) {
        open(key, newProperties(), List.of(event));
    }

    @Override
    public void start() {
        super.start();
        for (int key = 0; plan.preallocate() && key < plan.granularity(); key++) {
            open(key, newProperties(), List.of());
        }
    }
}

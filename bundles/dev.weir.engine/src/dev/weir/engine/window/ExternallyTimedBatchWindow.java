package dev.weir.engine.window;

import dev.weir.api.Row;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.plan.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A time batch whose clock is a property of its rows: the first row past a boundary releases those before it. */
final class ExternallyTimedBatchWindow extends BatchWindow {
    private final Window.ExternallyTimedBatch plan;
    private final Span period;
    private @Nullable Long referenceMs;

    ExternallyTimedBatchWindow(Window.ExternallyTimedBatch plan, WindowSite site) {
        super(site);
        this.plan = plan;
        period = site.span(plan.period());
    }

    @Override
    public void start() {
        referenceMs = plan.referenceMs() == null ? null : (Long) site.scope().evaluate(plan.referenceMs());
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        deleted.forEach(gathered::remove);
        List<Row> batch = new ArrayList<>();
        for (Row row : arrived) {
            long timestampMs = site.timestampOf(plan.timestampMs(), row);
            referenceMs = Objects.requireNonNullElse(referenceMs, timestampMs);
            if (!gathered.isEmpty() && timestampMs >= period.nextBoundary(gathered.oldestStamp(), referenceMs)) {
                batch.addAll(gathered.drain());
            }
            gathered.add(row, timestampMs);
        }
        if (!batch.isEmpty()) {
            release(batch, false);
        }
    }

    @Override
    public void save(StateWriter out) {
        super.save(out);
        out.write(referenceMs);
    }

    @Override
    public void restore(StateReader in) {
        super.restore(in);
        referenceMs = (Long) in.read();
    }
}

package dev.weir.engine.fused;

import dev.weir.api.Row;
import dev.weir.engine.eval.Direct;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.KeyTable;
import dev.weir.engine.runtime.Ageing;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code #groupwin(…)#length(…)}: a ring for each key. It saves itself as the general window does. */
final class GroupedRings {
    private static final int FEW = 64;

    private static final class Lane extends KeyTable.Entry {
        final RingHistory ring;

        Lane(Object key, RingHistory ring) {
            super(key);
            this.ring = ring;
        }
    }

    private final Supplier<RingHistory> newRing;
    private final Scope scope;
    private final KeyTable<Lane> byKey = new KeyTable<>();
    private final List<Lane> oldestFirst = new ArrayList<>();

    GroupedRings(Supplier<RingHistory> newRing, Scope scope) {
        this.newRing = newRing;
        this.scope = scope;
    }

    /** Null if {@code find} does not find it. */
    @Nullable
    RingHistory ringFor(BaseRow row, Direct.Find find, Frame frame) {
        return find.in(frame, row, byKey) instanceof Lane lane ? lane.ring : null;
    }

    RingHistory ringFor(Object key) {
        Lane lane = byKey.get(key);
        if (lane == null) {
            lane = new Lane(key, newRing.get());
            byKey.add(lane);
            oldestFirst.add(lane);
        }
        return lane.ring;
    }

    /** Whether a trace can afford to look through them all. */
    boolean areFew() {
        return oldestFirst.size() <= FEW;
    }

    Stream<Row> newestFirst() {
        return oldestFirst.reversed().stream().flatMap(lane -> lane.ring.newestFirst());
    }

    List<Row> rows() {
        return oldestFirst.stream()
                .flatMap(lane -> lane.ring.toQueue().toList().stream())
                .toList();
    }

    /** @param saved as for {@link RingHistory#save(StateWriter, Consumer)} */
    void save(StateWriter out, Consumer<List<Row>> saved) {
        Ageing.save(null, out);
        out.writeEach(oldestFirst, lane -> {
            out.write(lane.key());
            // When it was last used, in case a later version of the statement forgets idle groups.
            out.writeLong(scope.nowMs());
            lane.ring.save(out, saved);
        });
    }

    void restore(StateReader in) {
        Ageing.restore(null, in);
        in.readKeyed(key -> {
            in.readLong();
            ringFor(key).restore(in);
        });
    }
}

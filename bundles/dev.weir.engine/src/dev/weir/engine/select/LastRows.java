package dev.weir.engine.select;

import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.rows.Key;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * {@code output last}: for each group that changed, or for the whole, the last row to enter and the last to leave. A
 * group or total leaves as it was when the interval began.
 */
final class LastRows implements OutputPolicy {
    private final Selector selector;
    private final boolean alwaysRepeats;
    private final boolean givesFurtherChances;

    /** Elements whose rows are built when the interval ends. */
    private final Map<Object, Object> entering = new LinkedHashMap<>();

    private final Map<Object, Object> leaving = new LinkedHashMap<>();
    /** Rows that were built as their step happened. */
    private final Map<Object, Result> inserted = new LinkedHashMap<>();

    private final Map<Object, Result> removed = new LinkedHashMap<>();

    /** @param eager whether a total that {@code having} refused at every step may still leave as it is at the end */
    LastRows(Selector selector, boolean eager, boolean rollsUp) {
        alwaysRepeats = eager;
        givesFurtherChances = eager && rollsUp && selector.removing;
        this.selector = selector;
    }

    @Override
    public Results accept(Delta delta) {
        List<?> left = selector.removing ? delta.removed() : List.of();
        switch (selector.shape) {
            case PLAIN -> {
                delta.inserted().stream()
                        .filter(element -> selector.passes(element, true))
                        .forEach(element -> entering.put(Key.NONE, element));
                left.stream()
                        .filter(element -> selector.passes(element, false))
                        .forEach(element -> leaving.put(Key.NONE, element));
            }
            case TOTAL, GROUPS -> {
                selector.beginStep();
                if (givesFurtherChances) {
                    delta.inserted().forEach(element -> offerThenCount(element, Accumulator.ENTER));
                    delta.removed().forEach(element -> offerThenCount(element, Accumulator.LEAVE));
                } else {
                    touchGroups(delta);
                    selector.apply(delta);
                }
            }
            case EVENTS, GROUPED_EVENTS -> {
                selector.apply(delta);
                left.forEach(element -> keep(element, false));
                delta.inserted().forEach(element -> keep(element, true));
            }
        }
        selector.endStep();
        return new Results();
    }

    /** A total that {@code having} refused as it left gets another chance at each step. */
    private void touchGroups(Delta delta) {
        selector.groupsOf(delta).forEach((key, element) -> {
            boolean first = entering.put(key, element) == null;
            if (selector.removing && (first || selector.shape == Shape.TOTAL && removed.isEmpty())) {
                keep(element, false);
            }
        });
    }

    /** A rollup's group that {@code having} refused as it left gets another chance before each of its changes. */
    private void offerThenCount(Object element, int sign) {
        Object key = selector.keyOf(element);
        entering.put(key, element);
        if (!removed.containsKey(key)) {
            keep(element, false);
        }
        selector.apply(element, sign);
    }

    private void keep(Object element, boolean inserting) {
        Result result = selector.rowFor(element, inserting);
        if (result != null) {
            (inserting ? inserted : removed).put(selector.keyOf(element), result);
        }
    }

    @Override
    public Results flush() {
        if (selector.shape == Shape.TOTAL && (alwaysRepeats || entering.isEmpty())) {
            touchGroups(Delta.of(List.of()));
        }
        Results results = new Results();
        results.inserted.addAll(inserted.values());
        results.removed.addAll(removed.values());
        selector.addRows(entering.values(), true, results);
        selector.addRows(leaving.values(), false, results);
        List.of(entering, leaving, inserted, removed).forEach(Map::clear);
        return results;
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(entering, out::write);
        out.writeKeyed(leaving, out::write);
        out.writeKeyed(inserted, result -> result.save(out));
        out.writeKeyed(removed, result -> result.save(out));
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(key -> entering.put(key, in.readNonNull()));
        in.readKeyed(key -> leaving.put(key, in.readNonNull()));
        in.readKeyed(key -> inserted.put(key, Result.restore(in)));
        in.readKeyed(key -> removed.put(key, Result.restore(in)));
    }
}

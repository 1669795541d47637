package dev.weir.engine.select;

import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.rows.Key;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Shape;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** {@code output all} with {@code group by}: every group ever seen has a row in every output. */
final class AllGroups implements OutputPolicy {
    /** Among the covered groups once all have had their first chance. It equals no group's key, and can be saved. */
    private static final Object BEGUN = Key.ofAll(new Object[] {Key.NONE});

    private final Selector selector;
    private final boolean eager;
    private final boolean givesFurtherChances;
    private final Map<Object, Object> representatives = new LinkedHashMap<>();
    /** The groups that need no further row of the kind that this interval collects. */
    private final Set<Object> covered = new HashSet<>();

    private final Results pending = new Results();

    /**
     * @param eager whether a group that loses an event shows that in a row of its own, and one that {@code having} refused
     *     as it left gets further chances
     */
    AllGroups(Selector selector, boolean eager, boolean rollsUp) {
        this.selector = selector;
        this.eager = eager;
        givesFurtherChances = eager && selector.removing && !rollsUp;
    }

    @Override
    public Results accept(Delta delta) {
        if (selector.shape != Shape.GROUPS) {
            addEventRows(delta);
        } else if (givesFurtherChances) {
            applyOneByOne(delta);
        } else {
            addFirstRemovals();
            selector.groupsOf(delta).forEach(this::touch);
            selector.apply(delta);
            selector.endStep();
        }
        return new Results();
    }

    /** A group that {@code having} has kept out of the remove stream gets another chance before each of its changes. */
    private void applyOneByOne(Delta delta) {
        addFirstRemovals();
        selector.beginStep();
        delta.inserted().forEach(element -> apply(element, Accumulator.ENTER));
        delta.removed().forEach(element -> apply(element, Accumulator.LEAVE));
        selector.endStep();
    }

    private void apply(Object element, int sign) {
        touch(selector.keyOf(element), element);
        selector.apply(element, sign);
    }

    private void touch(Object key, Object element) {
        representatives.put(key, element);
        addRemoval(key, element);
    }

    /** Comes before an interval's first step, which drops the groups that have emptied and their "ever" values. */
    private void addFirstRemovals() {
        if (selector.removing && covered.add(BEGUN)) {
            representatives.forEach(this::addRemoval);
        }
    }

    private void addEventRows(Delta delta) {
        Map<Object, Object> gained = selector.groupsOf(Delta.of(delta.inserted()));
        representatives.putAll(gained);
        covered.addAll(gained.keySet());
        pending.addAll(selector.process(delta));
        if (eager) {
            for (Object key : selector.groupsOf(Delta.of(delta.removed())).keySet()) {
                covered.add(key);
                Object latest = representatives.get(key);
                pending.add(latest == null ? null : selector.rowFor(latest, true), true);
            }
        }
    }

    /** A group leaves as it was when the interval began. */
    private void addRemoval(Object key, Object element) {
        Result before = selector.removing && !covered.contains(key) ? selector.rowFor(element, false) : null;
        if (before != null || !givesFurtherChances) {
            covered.add(key);
        }
        pending.add(before, false);
    }

    @Override
    public Results flush() {
        if (selector.shape == Shape.GROUPS) {
            addFirstRemovals();
        }
        representatives.forEach((key, element) -> {
            if (selector.shape == Shape.GROUPS || !covered.contains(key)) {
                pending.add(selector.rowFor(element, true), true);
            }
        });
        covered.clear();
        return pending.drain();
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(representatives, out::write);
        out.writeEach(covered, out::write);
        pending.save(out);
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(key -> representatives.put(key, in.readNonNull()));
        in.readKeyed(covered::add);
        pending.restore(in);
    }
}

package dev.weir.engine.select;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Shape;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** {@code output all} with {@code group by}: every group ever seen has a row in every output. */
final class AllGroups implements OutputPolicy {
    private final Selector selector;
    private final boolean eager;
    private final Map<Object, Object> representatives = new LinkedHashMap<>();
    /** The groups that need no further row of the kind that this interval collects. */
    private final Set<Object> covered = new HashSet<>();

    private final Results pending = new Results();

    /**
     * @param eager whether a group that loses an event shows that in a row of its own, and one that {@code having} refused
     *     as it left gets another chance at each step
     */
    AllGroups(Selector selector, boolean eager) {
        this.selector = selector;
        this.eager = eager;
    }

    @Override
    public Results accept(Delta delta) {
        if (selector.shape == Shape.GROUPS) {
            if (eager && covered.isEmpty() && selector.removing && !selector.hasHaving()) {
                // Before this step drops the groups that have emptied, and their "ever" values with them.
                representatives.forEach(this::addRemoval);
            }
            selector.groupsOf(delta).forEach((key, element) -> {
                representatives.put(key, element);
                addRemoval(key, element);
            });
            selector.apply(delta);
            selector.endStep();
        } else {
            addEventRows(delta);
        }
        return new Results();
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
        if (before != null || !eager) {
            covered.add(key);
        }
        pending.add(before, false);
    }

    @Override
    public Results flush() {
        representatives.forEach((key, element) -> {
            if (selector.shape == Shape.GROUPS) {
                addRemoval(key, element);
            }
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

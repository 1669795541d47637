package dev.weir.engine.select;

import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.runtime.Assignments;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Crontab;
import dev.weir.engine.time.Span;
import dev.weir.plan.OutputRate;
import dev.weir.plan.Shape;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** {@code output first} with {@code group by}. Each group has its own interval, which starts with its own first row. */
final class FirstOfEachGroup implements OutputPolicy {
    /** How far a group is into its interval. */
    private static final class Gate {
        long openAtMs = Long.MIN_VALUE;
        int inserted;
        int removed;
    }

    private final OutputRate.Trigger trigger;
    private final Selector selector;
    private final Scope scope;
    private final Map<Object, Gate> gates = new HashMap<>();
    private int sweepAtSize = 64;

    FirstOfEachGroup(OutputRate.Trigger trigger, Selector selector, Scope scope) {
        this.trigger = trigger;
        this.selector = selector;
        this.scope = scope;
    }

    @Override
    public Results accept(Delta delta) {
        Results results = new Results();
        Map<Object, Object> passed = new LinkedHashMap<>();
        Map<Object, Result> before = new HashMap<>();
        if (selector.removing && selector.shape == Shape.GROUPS && !selector.hasHaving()) {
            selector.beginStep();
            delta.inserted().forEach(element -> offerThenCount(element, true, passed, before));
            delta.removed().forEach(element -> offerThenCount(element, false, passed, before));
        } else {
            selector.apply(delta);
            delta.inserted().forEach(element -> offer(element, true, passed));
            delta.removed().forEach(element -> offer(element, false, passed));
        }
        passed.forEach((key, element) -> {
            if (selector.removing && selector.shape == Shape.GROUPS) {
                results.add(selector.hasHaving() ? selector.rowFor(element, true) : before.get(key), false);
            }
            results.add(selector.rowFor(element, true), true);
        });
        selector.endStep();
        if (trigger instanceof OutputRate.When when && !passed.isEmpty()) {
            Assignments.toVariables(when.then(), scope);
        }
        return results;
    }

    /** A group leaves as it was just before the element that opened its gate, which may be half-way through a step. */
    private void offerThenCount(
            Object element, boolean inserting, Map<Object, Object> passed, Map<Object, Result> before) {
        Object key = selector.keyOf(element);
        if (opens(key, inserting) && passed.put(key, element) == null) {
            before.put(key, selector.rowFor(element, false));
        }
        selector.apply(element, inserting ? Accumulator.ENTER : Accumulator.LEAVE);
    }

    private void offer(Object element, boolean inserting, Map<Object, Object> passed) {
        if (selector.passes(element, inserting)) {
            Object key = selector.keyOf(element);
            if (opens(key, inserting)) {
                passed.put(key, element);
            }
        }
    }

    private boolean opens(Object key, boolean inserting) {
        forgetOpenGates();
        boolean first = !gates.containsKey(key);
        Gate gate = gates.computeIfAbsent(key, absent -> new Gate());
        gate.inserted += inserting ? 1 : 0;
        gate.removed += inserting ? 0 : 1;
        long nowMs = scope.nowMs();
        boolean open = switch (trigger) {
            case OutputRate.EveryCount every ->
                first || Math.max(gate.inserted, gate.removed) >= scope.count(every.count(), 0);
            case OutputRate.When when ->
                OutputCondition.holds(when, scope, gate.inserted, gate.removed, gate.inserted, gate.removed, null);
            default -> nowMs >= gate.openAtMs;
        };
        if (open) {
            gate.inserted = 0;
            gate.removed = 0;
            gate.openAtMs = switch (trigger) {
                case OutputRate.EveryPeriod every -> new Span(every.period(), scope).after(nowMs);
                case OutputRate.At at -> new Crontab(at.schedule(), scope).next(nowMs);
                default -> Long.MAX_VALUE;
            };
        }
        return open;
    }

    /** A gate whose time has come is as good as none. */
    private void forgetOpenGates() {
        if (gates.size() >= sweepAtSize) {
            gates.values().removeIf(gate -> gate.openAtMs != Long.MIN_VALUE && gate.openAtMs <= scope.nowMs());
            sweepAtSize = 64 + 2 * gates.size();
        }
    }

    @Override
    public boolean needsTrigger() {
        return false;
    }

    @Override
    public boolean collectsWhileWithheld() {
        return false;
    }

    @Override
    public Results flush() {
        return new Results();
    }

    @Override
    public void save(StateWriter out) {
        out.writeKeyed(gates, gate -> {
            out.writeLong(gate.openAtMs);
            out.writeInt(gate.inserted);
            out.writeInt(gate.removed);
        });
    }

    @Override
    public void restore(StateReader in) {
        in.readKeyed(key -> {
            Gate gate = new Gate();
            gate.openAtMs = in.readLong();
            gate.inserted = in.readInt();
            gate.removed = in.readInt();
            gates.put(key, gate);
        });
    }
}

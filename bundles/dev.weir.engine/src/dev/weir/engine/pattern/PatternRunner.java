package dev.weir.engine.pattern;

import dev.weir.api.Row;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Nodes;
import dev.weir.plan.Pattern;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A pattern at work: the root of its tree of attempts. Each open filter is in its stream's index. */
public final class PatternRunner implements Stateful, Parent, Reason.Source {
    private record Offer(FilterState filter, Row event) {}

    final Scope scope;

    private final Source.Matches plan;
    private final Receiver out;
    private final int[] tagSlots;
    private final boolean consumes;
    /** The filters that get an event after the others, because one of those narrows them. */
    private final Set<Pattern.Filter> narrowed;

    private final List<Offer> offers = new ArrayList<>(0);
    /** The events of this step's matches, where a pattern annotation needs them. */
    private final Set<Object> matchedEvents = new HashSet<>(0);

    /** With such an annotation, the matches of a step go out together. */
    private final List<Row> matched = new ArrayList<>(0);

    private @Nullable State root;
    private int attemptCount;
    private @Nullable Row eventAtHand;
    /** Kept only while the statement is traced. */
    private @Nullable Match lastMatch;

    public PatternRunner(Source.Matches plan, Scope scope, Receiver out) {
        this.plan = plan;
        this.scope = scope;
        this.out = out;
        tagSlots = plan.tagSlots().stream().mapToInt(Integer::intValue).toArray();
        consumes = scope.compiler()
                .once(
                        "consumes",
                        plan,
                        () -> Nodes.contains(
                                plan, node -> node instanceof Pattern.Filter filter && filter.consume() > 0));
        narrowed = scope.compiler().once("narrowed", plan, () -> narrowedIn(plan));
        if (consumes || plan.suppressOverlapping() || plan.discardPartials()) {
            scope.atEndOfStep(this::finishStep);
        }
    }

    private static Set<Pattern.Filter> narrowedIn(Source.Matches plan) {
        List<Pattern.Filter> filters = Nodes.find(plan, Pattern.Filter.class);
        Set<Pattern.Filter> narrowed = Collections.newSetFromMap(new IdentityHashMap<>());
        filters.stream()
                .filter(wide ->
                        filters.stream().anyMatch(other -> other.events().narrows(wide.events())))
                .forEach(narrowed::add);
        return narrowed;
    }

    boolean hasNarrower(Pattern.Filter filter) {
        return narrowed.contains(filter);
    }

    State create(Pattern pattern, Parent parent, Match begin) {
        return switch (pattern) {
            case Pattern.Filter filter -> new FilterState(filter, this, parent, begin);
            case Pattern.Every every -> new EveryState(every.child(), null, this, parent, begin);
            case Pattern.EveryDistinct every -> new EveryState(every.child(), every, this, parent, begin);
            case Pattern.FollowedBy sequence -> new FollowedByState(sequence, this, parent, begin);
            case Pattern.And and -> new AndState(and, this, parent, begin);
            case Pattern.Or or -> new OrState(or, this, parent, begin);
            case Pattern.Not not -> new NotState(not, this, parent, begin);
            case Pattern.Repeat repeat -> new RepeatState(repeat, this, parent, begin);
            case Pattern.Within within -> new WithinState(within, this, parent, begin);
            case Pattern.While guard -> new WhileState(guard, this, parent, begin);
            case Pattern.Interval interval -> new TimerState(pattern, this, parent, begin);
            case Pattern.At at -> new TimerState(pattern, this, parent, begin);
            case Pattern.Schedule schedule -> new TimerState(pattern, this, parent, begin);
        };
    }

    @Nullable
    State restore(Pattern pattern, Parent parent, StateReader in) {
        if (!in.readBoolean()) {
            return null;
        }
        State state = create(pattern, parent, Match.restore(in));
        state.restore(in);
        return state;
    }

    /** The place in a {@link Match} of the tag in this slot; -1 for a filter with no tag. */
    int tagOf(int slot) {
        for (int tag = 0; tag < tagSlots.length; tag++) {
            if (tagSlots[tag] == slot) {
                return tag;
            }
        }
        return -1;
    }

    int nextHash() {
        return attemptCount++;
    }

    void bind(Match match) {
        for (int tag = 0; tag < tagSlots.length; tag++) {
            scope.frame().slots[tagSlots[tag]] = match.tags()[tag];
        }
    }

    void offer(FilterState filter, Row event) {
        if (consumes) {
            offers.add(new Offer(filter, event));
        } else {
            eventAtHand = event;
            try {
                filter.take(event);
            } finally {
                eventAtHand = null;
            }
        }
    }

    /** While a match is being reported, the event that completed it; null if the clock did. */
    public @Nullable Row eventAtHand() {
        return eventAtHand;
    }

    /**
     * With {@code @consume}, only the filters of the highest level that an event matches get it. Partial
     * matches are discarded only now, so that all those which the event completes still count.
     */
    private void finishStep() {
        List<Offer> all = List.copyOf(offers);
        offers.clear();
        int highest = all.stream()
                .mapToInt(offer -> offer.filter().consumeLevel())
                .max()
                .orElse(0);
        all.stream()
                .filter(offer -> offer.filter().consumeLevel() == highest)
                .forEach(offer -> offer.filter().take(offer.event()));
        if (plan.discardPartials() && root != null && !matchedEvents.isEmpty()) {
            discard(root, matchedEvents);
        }
        matchedEvents.clear();
        if (!matched.isEmpty()) {
            List<Row> rows = List.copyOf(matched);
            matched.clear();
            out.update(rows, List.of());
        }
    }

    @Override
    public void onMatch(State child, Match match, boolean ended) {
        if (ended) {
            root = null;
        }

        if (plan.suppressOverlapping() && !Collections.disjoint(matchedEvents, match.events())) {
            return;
        }

        lastMatch = scope.statement().observer() == null ? null : match;
        bind(match);
        Row row = (Row) scope.compiler().value(plan.row()).require(scope.frame());
        if (plan.suppressOverlapping() || plan.discardPartials()) {
            matchedEvents.addAll(match.events());
            matched.add(row);
        } else {
            scope.guarded(() -> out.update(List.of(row), List.of()));
        }
    }

    private void discard(State state, Set<Object> events) {
        for (State child : state.children()) {
            if (child.held().allMatch(match -> Collections.disjoint(match.events(), events))) {
                discard(child, events);
            } else {
                child.quit();
                child.parent.onFailure(child);
            }
        }
    }

    @Override
    public void onFailure(State child) {
        root = null;
    }

    /** Null if the event has just completed a match, so that something later holds it up. */
    @Override
    public @Nullable Reason holdUp(Row event) {
        return lastMatch != null && lastMatch.events().contains(event) ? null : Waiting.describe(root, event);
    }

    @Override
    public void start() {
        root = create(plan.pattern(), this, new Match(new Object[tagSlots.length]));
        root.start();
    }

    @Override
    public void save(StateWriter writer) {
        State.save(root, writer);
    }

    @Override
    public void restore(StateReader in) {
        root = restore(plan.pattern(), this, in);
    }

    @Override
    public void stop() {
        State.live(root).forEach(State::quit);
        root = null;
    }
}

package dev.weir.epl.analysis;

import dev.weir.epl.Visible;
import dev.weir.epl.types.JavaClasses;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * What an expression can name, and what it may do, at one place in a statement.
 *
 * @param levels innermost first; a name is ambiguous only within a level
 * @param place ends the sentence "… cannot be used in "
 * @param aggregator null where aggregates are not allowed
 */
record Scope(
        StatementState state,
        List<List<Binding>> levels,
        String place,
        @Nullable Aggregator aggregator,
        boolean subqueries,
        Lookback lookback) {

    /** What {@code prev} and {@code prior} mean here. */
    enum Lookback {
        FORBIDDEN,
        STREAMS,
        DEFINITION
    }

    /** Only constants, variables and the context's properties. */
    static Scope root(StatementState state) {
        return new Scope(
                state, List.of(ContextUse.bindings(state.context())), "this place", null, false, Lookback.FORBIDDEN);
    }

    Scope root() {
        return root(state).in(place);
    }

    Scope with(List<Binding> level) {
        List<List<Binding>> deeper = new ArrayList<>(levels);
        deeper.addFirst(List.copyOf(level));
        return new Scope(state, deeper, place, aggregator, subqueries, lookback);
    }

    Scope with(Binding binding) {
        return with(List.of(binding));
    }

    /** Adds a level outside all the others. */
    Scope withFallback(Binding binding) {
        List<List<Binding>> wider = new ArrayList<>(levels);
        wider.add(List.of(binding));
        return new Scope(state, wider, place, aggregator, subqueries, lookback);
    }

    /** As a subquery sees it: an outer property needs its stream's name. */
    Scope closed() {
        List<List<Binding>> closed = levels.stream()
                .map(level -> level.stream().map(Binding::closed).toList())
                .toList();
        return new Scope(state, closed, place, null, false, Lookback.FORBIDDEN);
    }

    /** Another place with the same names and no aggregates. */
    Scope in(String newPlace) {
        return new Scope(state, levels, newPlace, null, subqueries, lookback);
    }

    Scope aggregating(@Nullable Aggregator newAggregator) {
        return new Scope(state, levels, place, newAggregator, subqueries, lookback);
    }

    Scope withSubqueries(boolean allowed) {
        return new Scope(state, levels, place, aggregator, allowed, lookback);
    }

    Scope with(Lookback newLookback) {
        return new Scope(state, levels, place, aggregator, subqueries, newLookback);
    }

    List<Binding> bindings() {
        List<Binding> all = new ArrayList<>();
        levels.forEach(all::addAll);
        return all;
    }

    List<Binding> streams() {
        List<Binding> streams = bindings();
        streams.removeIf(binding -> binding.history() == Binding.History.NONE);
        return streams;
    }

    @Nullable
    Binding named(String name) {
        for (List<Binding> level : levels) {
            for (Binding binding : level) {
                if (name.equals(binding.name())) {
                    return binding;
                }
            }
        }
        return null;
    }

    List<Visible> visible() {
        return bindings().stream()
                .map(binding -> new Visible(binding.name(), binding.value().type(), binding.open()))
                .toList();
    }

    /** Tells the editor that this scope holds in an element, even where it has no expression yet. */
    Scope covering(EObject element) {
        state.findings().scope(state.file(), element, this);
        return this;
    }

    /** A key of a rollup is null in the rows that add up over it, and a partition's key is the context's. */
    Expr masked(Expr value) {
        return aggregator == null ? value : aggregator.masked(value);
    }

    JavaClasses classes() {
        return state.declarations().classes();
    }
}

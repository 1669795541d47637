package dev.weir.engine.why;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.engine.runtime.EventStream;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.RunningStatement;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.select.RateLimiter;
import dev.weir.plan.Action;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.ExprText;
import dev.weir.plan.Exprs;
import dev.weir.plan.JoinOrder;
import dev.weir.plan.Nodes;
import dev.weir.plan.Selection;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import dev.weir.plan.Stream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out, after the step, where an event stopped that gave no output and that no condition is known to have refused. */
record Diagnosis(RunningStatement statement, ExprText text, Row event) {
    /** @param delivered whether any of the statement's subscriptions took it */
    Reason of(List<Scope> scopes, boolean delivered) {
        Statement plan = statement.plan();
        if (!statement.isEnabled()) {
            return new Reason("off", "the statement is switched off");
        }
        Scope scope = scopes.stream()
                .filter(this::maySee)
                .reduce((first, second) -> second)
                .orElse(null);
        if (scope == null) {
            return new Reason(
                    "context",
                    scopes.isEmpty()
                            ? plan.context() + " has no open partition"
                            : "it belongs to none of the " + Reason.count(scopes.size(), "partition") + " of "
                                    + plan.context());
        }
        Row view = delivered ? null : viewAsSupertype(scope);
        if (view != null) {
            return new Diagnosis(statement, text, view).of(scopes, false);
        }
        List<Source> own = sourcesIn(plan.body());
        List<Source> sources = own.isEmpty() ? sourcesIn(plan.subqueries()) : own;
        Reason filtered = delivered && sources.size() == 1 ? null : filtered(sources, scope);
        if (filtered != null) {
            return filtered;
        }
        Reason refused = delivered ? null : refusedByKey(scope);
        if (refused != null) {
            return refused;
        }
        if (!sources.isEmpty() && own.isEmpty() && !hasPattern()) {
            return new Reason("subquery", "only a subquery reads " + event.type());
        }
        return scope.parts().stream()
                .map(part -> part.state() instanceof RateLimiter ? null : Reason.Source.of(part.state(), event))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> afterSources(scope, own, delivered));
    }

    private Reason afterSources(Scope scope, List<Source> own, boolean delivered) {
        if (!delivered) {
            return statement.plan().context() != null
                    ? new Reason("context", "its partition ended before the statement saw it")
                    : new Reason("dropped", "an earlier statement with @Drop took it");
        }
        return switch (statement.plan().body()) {
            case Body.Select select -> select(select, scope, own);
            case Body.On on when on.action() instanceof Action.OnStore action -> store(action, scope);
            case Body.On on -> new Reason("routed", "it was inserted into another stream");
            default -> new Reason("declared", "this statement puts out no rows");
        };
    }

    private Reason select(Body.Select select, Scope scope, List<Source> own) {
        if (!own.isEmpty() && select.streams().stream().noneMatch(stream -> own.contains(stream.source()))) {
            return new Reason("contained", "none of the events inside it gave a row");
        }
        Reason unmatched = select.streams().size() > 1 && !own.isEmpty() ? unmatched(select, scope, own) : null;
        if (unmatched != null) {
            return unmatched;
        }
        for (Scope.Part part : scope.parts()) {
            if (part.state() instanceof RateLimiter limiter) {
                return limiter.holdUp(event);
            }
        }
        if (select.selection().streams() == Selection.Streams.REMOVE) {
            return new Reason("rstream", "only rows that leave are selected, and none has left");
        }
        return select.selection().limit() != null
                ? new Reason("limit", "its row is outside the limit")
                : new Reason("window", "the statement's rows did not change");
    }

    /** The first look-up of the join that finds nothing. */
    private @Nullable Reason unmatched(Body.Select select, Scope scope, List<Source> own) {
        int first = IntStream.range(0, select.streams().size())
                .filter(i -> own.contains(select.streams().get(i).source()))
                .findFirst()
                .orElse(0);
        Stream stream = select.streams().get(first);
        if (select.isUnidirectional() && !stream.unidirectional()) {
            return new Reason("join", "kept; only the unidirectional stream starts the join");
        }
        if (scope.parts().stream()
                .anyMatch(part -> part.state() instanceof RateLimiter limiter && limiter.tookLastStep())) {
            return null;
        }
        scope.frame().slots[stream.slot()] = event;
        List<JoinOrder.Step> steps = JoinOrder.from(first, select);
        Stream other = select.streams().get(steps.getFirst().stream());
        List<Expr> conjuncts = new ArrayList<>(Exprs.conjuncts(select.where()));
        select.joins().forEach(join -> conjuncts.addAll(Exprs.conjuncts(join.on())));
        conjuncts.removeIf(conjunct -> !Exprs.slots(conjunct).get(other.slot())
                || Nodes.contains(conjunct, Exprs::dependsOnStatement)
                || steps.stream()
                        .skip(1)
                        .anyMatch(step -> Exprs.slots(conjunct)
                                .get(select.streams().get(step.stream()).slot())));
        Expr wanted = Exprs.allOf(conjuncts);
        String rest = steps.stream()
                .skip(1)
                .map(step -> select.streams().get(step.stream()).type().name())
                .collect(Collectors.joining(" and "));
        return new Reason(
                "join",
                "no " + other.type()
                        + (wanted == null ? "" : " with " + Conditions.withValues(wanted, other.slot(), scope))
                        + (rest.isEmpty() ? " is held" : " is held that also joins " + rest));
    }

    private Reason store(Action.OnStore action, Scope scope) {
        String rows = "row of " + action.store().type()
                + (action.where() == null
                        ? ""
                        : " with "
                                + Conditions.withValues(
                                        action.where(), action.store().slot(), scope));
        return action instanceof Action.Merge
                ? new Reason("merge", "no clause changed or added a " + rows)
                : new Reason("where", "there is no " + rows);
    }

    /** Null if some source's filter lets the event in. */
    private @Nullable Reason filtered(List<Source> sources, Scope scope) {
        Conditions conditions = new Conditions(scope, text);
        Set<String> reasons = new LinkedHashSet<>();
        for (Source source : sources) {
            Expr filter = source instanceof Source.Store store ? store.filter() : ((Source.Events) source).filter();
            scope.frame().slots[source.slot()] = event;
            if (filter == null || conditions.holds(filter)) {
                return null;
            }
            reasons.add(conditions.whyNot(filter));
        }
        return reasons.isEmpty() ? null : new Reason("filter", String.join("; or ", reasons));
    }

    /** The event as the statement would have got it; null unless that reads only a supertype of it. */
    private @Nullable Row viewAsSupertype(Scope scope) {
        List<EventType> read = Nodes.find(statement.plan(), Source.class).stream()
                .map(Source::type)
                .toList();
        return scope.dispatcher().stream(event.type()).supertypes().stream()
                .map(EventStream::rows)
                .filter(rows -> !read.contains(event.type()) && read.contains(rows.type()))
                .findFirst()
                .map(rows -> rows.from(event))
                .orElse(null);
    }

    /** Null unless the index has kept the event away on behalf of {@code where}. */
    private @Nullable Reason refusedByKey(Scope scope) {
        if (!(statement.plan().body() instanceof Body.Select select
                && select.streams().getFirst().source() instanceof Source.Events events
                && select.where() instanceof Expr where)) {
            return null;
        }
        Expr keys = Exprs.allOf(statement.plan().keysInWhere(events));
        if (keys == null || !events.type().equals(event.type())) {
            return null;
        }
        scope.frame().slots[events.slot()] = event;
        Conditions conditions = new Conditions(scope, text);
        return conditions.holds(keys) ? null : new Reason("where", conditions.whyNot(where));
    }

    /** The filters and named windows of the event's type, outside patterns. */
    private List<Source> sourcesIn(Object plan) {
        List<Source> sources = new ArrayList<>();
        Nodes.walk(plan, node -> {
            if ((node instanceof Source.Events || node instanceof Source.Store)
                    && ((Source) node).type().equals(event.type())) {
                sources.add((Source) node);
            }
            return !(node instanceof Source.Matches || node instanceof Action);
        });
        return sources;
    }

    private boolean hasPattern() {
        return Nodes.contains(statement.plan().body(), Source.Matches.class::isInstance);
    }

    private boolean maySee(Scope scope) {
        return scope.partition().restrictions().stream()
                .allMatch(restriction -> !restriction
                                .eventType()
                                .equals(event.type().name())
                        || restriction.key().equals(restriction.dimension().keyOf(event)));
    }
}

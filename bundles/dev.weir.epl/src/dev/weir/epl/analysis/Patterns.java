package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.AndTerm;
import dev.weir.epl.ast.AnnotationUse;
import dev.weir.epl.ast.Bounds;
import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.EventTerm;
import dev.weir.epl.ast.EveryTerm;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.GroupTerm;
import dev.weir.epl.ast.GuardedTerm;
import dev.weir.epl.ast.NotTerm;
import dev.weir.epl.ast.OrTerm;
import dev.weir.epl.ast.PatternTerm;
import dev.weir.epl.ast.RepeatTerm;
import dev.weir.epl.ast.SequenceStep;
import dev.weir.epl.ast.SequenceTerm;
import dev.weir.epl.ast.TimePeriod;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Expr;
import dev.weir.plan.Pattern;
import dev.weir.plan.Period;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A pattern, left to right: an expression sees the tags written before it. */
final class Patterns {
    private static final Expr NO_LIMIT = Expr.Constant.of(-1);

    /** How often a term repeats; null where there is no bound. */
    private record Count(@Nullable Expr low, @Nullable Expr high) {}

    private final Scope outer;
    private final StatementState state;
    private final PatternTags tags;

    Patterns(Scope outer) {
        this.outer = outer.in("a pattern").with(Scope.Lookback.FORBIDDEN);
        this.state = outer.state();
        this.tags = new PatternTags(state);
    }

    Source.Matches matches(PatternTerm term, List<AnnotationUse> annotations, int slot) {
        Set<String> options = new HashSet<>();
        for (AnnotationUse annotation : annotations) {
            if (!annotation.getName().matches("(?i)SuppressOverlappingMatches|DiscardPartialsOnMatch")) {
                throw Rejection.of(
                        annotation,
                        EplCode.INVALID_ANNOTATION,
                        "A pattern takes only @SuppressOverlappingMatches and @DiscardPartialsOnMatch. Remove this.");
            }
            options.add(annotation.getName().toLowerCase(Locale.ROOT));
        }
        Pattern pattern = of(term);
        return new Source.Matches(
                slot,
                pattern,
                tags.slots(),
                tags.row(),
                options.contains("suppressoverlappingmatches"),
                options.contains("discardpartialsonmatch"));
    }

    private Scope scope() {
        return outer.with(tags.bindings());
    }

    private Pattern of(PatternTerm term) {
        return switch (term) {
            case SequenceTerm sequence -> sequence(sequence);
            case OrTerm or ->
                new Pattern.Or(or.getTerms().stream().map(this::of).toList());
            case AndTerm and ->
                new Pattern.And(and.getTerms().stream().map(this::of).toList());
            case NotTerm not -> new Pattern.Not(of(not.getTerm()));
            case EveryTerm every -> every(every);
            case RepeatTerm repeat -> repeat(repeat);
            case GuardedTerm guarded -> guarded(guarded);
            case GroupTerm group -> of(group.getTerm());
            default -> atom((EventTerm) term);
        };
    }

    private Pattern sequence(SequenceTerm node) {
        List<Pattern> children = new ArrayList<>(List.of(of(node.getFirst())));
        List<Expr> limits = new ArrayList<>();
        for (SequenceStep step : node.getSteps()) {
            limits.add(
                    step.getLimit() == null
                            ? NO_LIMIT
                            : Expressions.atLeast(
                                    0, step.getLimit(), outer.root().in("an arrow's limit")));
            children.add(of(step.getTerm()));
        }
        return new Pattern.FollowedBy(List.copyOf(children), List.copyOf(limits));
    }

    private Pattern every(EveryTerm node) {
        if (node.getTerm() instanceof NotTerm || node.getTerm() instanceof EveryTerm) {
            throw Rejection.of(
                    node.getTerm(),
                    EplCode.INVALID_PATTERN,
                    "'every' needs an event or parentheses after it."
                            + " For an absence, write every (timer:interval(1 min) and not Event).");
        }
        Pattern child = of(node.getTerm());
        return node.getDistinct() == null ? new Pattern.Every(child) : everyDistinct(node, child);
    }

    /** Among the keys, a period, or a number in the last place, says how long each is remembered. */
    private Pattern everyDistinct(EveryTerm node, Pattern child) {
        Scope scope = outer.withSubqueries(false).in("'every-distinct'").with(tags.bindingsIn(node.getTerm()));
        List<Expr> keys = new ArrayList<>();
        Period expiry = null;
        for (Expression argument : Call.of(node, "every-distinct", node.getDistinct(), scope, Catalog.Kind.TIMER)
                .values()) {
            Expr key = argument instanceof TimePeriod ? null : Expressions.of(argument, scope);
            if (key == null
                    || Terms.number(key) != null
                            && argument.eContainer()
                                    == node.getDistinct().getItems().getLast()) {
                expiry = Periods.positive(argument, outer.root());
            } else if (!(key instanceof Expr.Constant)) {
                keys.add(key);
            }
        }
        if (keys.isEmpty()) {
            throw Rejection.of(
                    node.getDistinct(),
                    EplCode.INVALID_PATTERN,
                    "'every-distinct' needs a key that comes from its events."
                            + " Tag the event, as in every-distinct(a.id) a=Event.");
        }
        return new Pattern.EveryDistinct(child, List.copyOf(keys), expiry);
    }

    private Pattern repeat(RepeatTerm node) {
        Count count =
                node.getBounds() == null ? new Count(null, null) : count(node.getBounds(), node.getUntil() != null);
        PatternTags.tagged(node.getTerm())
                .forEach(event -> Sources.refuseContained(event.getFilter().getContained()));
        Pattern child = of(node.getTerm());
        List<Pattern.Collect> collects = tags.collect(node.getTerm());
        return new Pattern.Repeat(
                child, count.low(), count.high(), node.getUntil() == null ? null : of(node.getUntil()), collects);
    }

    private Count count(Bounds bounds, boolean hasUntil) {
        Scope scope = scope().withSubqueries(false);
        Expr low = bounds.getLow() == null
                ? null
                : Expressions.atLeast(bounds.isRange() && hasUntil ? 0 : 1, bounds.getLow(), scope);
        if (!bounds.isRange()) {
            return new Count(low, low);
        }
        Expr high = bounds.getHigh() == null ? null : Expressions.atLeast(1, bounds.getHigh(), scope);
        Number least = low == null ? null : Terms.number(low);
        Number most = high == null ? null : Terms.number(high);
        if (least != null && most != null && least.intValue() > most.intValue()) {
            throw Rejection.of(
                    bounds,
                    EplCode.OUT_OF_RANGE,
                    "The lower bound " + least + " is above the upper bound " + most + ". Swap them.");
        }
        if (!hasUntil && !Objects.equals(low, high)) {
            throw Rejection.of(
                    bounds,
                    EplCode.INVALID_PATTERN,
                    "A range of repeats needs to know when to stop. Add 'until …', or give one number.");
        }
        return new Count(low, high);
    }

    private Pattern guarded(GuardedTerm node) {
        Pattern child = of(node.getTerm());
        Scope scope = scope().withSubqueries(false);
        if (node.getWhile() != null) {
            return new Pattern.While(child, Expressions.condition(node.getWhile(), scope));
        }
        return node.getWithin() != null
                ? new Pattern.Within(child, Periods.of(node.getWithin(), scope), null)
                : Timers.guard(node.getGuard(), child, scope);
    }

    private Pattern atom(EventTerm node) {
        if (node.getObserver() != null) {
            if (node.getName() != null) {
                throw Rejection.ofName(
                        node,
                        EplCode.INVALID_PATTERN,
                        "A timer has no event to tag. Remove '" + node.getName() + "='.");
            }
            return Timers.observer(node.getObserver(), scope().withSubqueries(false));
        }
        if (!node.getFilter().getContained().isEmpty()) {
            return contained(node);
        }
        Scope scope = scope();
        PatternTags.Tag tag = node.getName() == null ? null : tags.declare(node);
        Source.Events events = Sources.events(
                node.getFilter(),
                tag == null ? null : tag.symbol(),
                tag == null ? state.newSlot() : tag.event().slot(),
                scope);
        ContextUse.checkVisible(
                Objects.requireNonNull(state.find(events.type().name())), Nodes.range(node.getFilter(), "type"), state);
        return new Pattern.Filter(events, consume(node.getAnnotation()));
    }

    /** The tag holds an array of the events inside the one that matched. */
    private Pattern contained(EventTerm node) {
        EventFilter filter = node.getFilter();
        Declared.Rows rows = Sources.rows(filter, state);
        Binding parent = Binding.event(null, new Expr.Slot(state.newSlot(), rows.type()));
        Source.Events events = Sources.events(rows, filter, parent, scope());
        Source.Contained contained = ContainedEvents.of(
                filter.getContained(),
                events,
                parent,
                node.getName() == null ? state.newSlot() : tags.newSlot(),
                false,
                scope());
        if (node.getName() != null) {
            tags.declareArray(
                    node, new Expr.Slot(contained.slot(), contained.rows().type()));
        }
        return new Pattern.Filter(events, consume(node.getAnnotation()), contained);
    }

    private int consume(@Nullable AnnotationUse node) {
        if (node == null) {
            return 0;
        }
        if (!node.getName().equalsIgnoreCase("consume")) {
            throw Rejection.of(
                    node, EplCode.INVALID_ANNOTATION, "A filter in a pattern takes only @consume. Remove this.");
        }
        Call call = Call.of(node, "consume", node.getArguments(), outer, Catalog.Kind.ANNOTATION)
                .takes(0, 1);
        return call.size() == 0 ? 1 : Expressions.constant(0, call.value(0), outer.root());
    }
}

package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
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
import dev.weir.epl.ast.PatternSource;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** A pattern, left to right: an expression sees the tags written before it. */
final class Patterns {
    private static final Expr NO_LIMIT = Expr.Constant.of(-1);

    /** @param array set once a repeat around the tag has been passed */
    private record Tag(Symbol symbol, Expr.Slot event, Expr.@Nullable Slot array) {
        Binding binding() {
            return array != null
                    ? Binding.local(symbol, array)
                    : new Binding(symbol, null, event, true, Binding.History.NONE);
        }
    }

    private final Scope outer;
    private final StatementState state;
    private final Map<String, Tag> tags = new LinkedHashMap<>();
    private final List<Integer> tagSlots = new ArrayList<>();

    Patterns(Scope outer) {
        this.outer = outer.in("a pattern").with(Scope.Lookback.FORBIDDEN);
        this.state = outer.state();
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
        Map<String, Expr> columns = new LinkedHashMap<>();
        tags.forEach((name, tag) -> columns.put(name, tag.binding().value()));
        Expr.NewRow row = Terms.row(Terms.ANONYMOUS, columns);
        tags.values().forEach(tag -> state.nameColumn(row.type(), tag.symbol()));
        return new Source.Matches(
                slot,
                pattern,
                List.copyOf(tagSlots),
                row,
                options.contains("suppressoverlappingmatches"),
                options.contains("discardpartialsonmatch"));
    }

    /** The properties of the pattern's matches, for a context that must know them before it analyzes the pattern. */
    static List<Property> tagsOf(PatternTerm term, StatementState state) {
        Map<String, Type> types = new LinkedHashMap<>();
        for (EventTerm event : tagged(term)) {
            Sources.refuseContained(event.getFilter().getContained());
            Type type = Sources.rows(event.getFilter().getType(), event.getFilter(), "type", state)
                    .type();
            boolean repeated = false;
            for (EObject inner = event; inner != term; inner = inner.eContainer()) {
                repeated |= inner.eContainer() instanceof RepeatTerm repeat && repeat.getTerm() == inner;
            }
            types.put(event.getName(), repeated ? new ArrayType(type) : type);
        }
        return types.entrySet().stream()
                .map(tag -> new Property(tag.getKey(), tag.getValue()))
                .toList();
    }

    private static List<EventTerm> tagged(PatternTerm term) {
        return EcoreUtil2.eAllOfType(term, EventTerm.class).stream()
                .filter(event -> event.getName() != null && event.getFilter() != null)
                .filter(event -> EcoreUtil2.getContainerOfType(event, PatternSource.class)
                        == EcoreUtil2.getContainerOfType(term, PatternSource.class))
                .toList();
    }

    private Scope scope() {
        return outer.with(tags.values().stream().map(Tag::binding).toList());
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
        if (node.getDistinct() == null) {
            return new Pattern.Every(child);
        }
        Set<String> own =
                tagged(node.getTerm()).stream().map(EventTerm::getName).collect(Collectors.toSet());
        Scope scope = outer.withSubqueries(false)
                .in("'every-distinct'")
                .with(tags.values().stream()
                        .filter(tag -> own.contains(tag.symbol().name()))
                        .map(Tag::binding)
                        .toList());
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
        Bounds bounds = node.getBounds();
        Scope scope = scope().withSubqueries(false);
        Expr low = bounds == null || bounds.getLow() == null
                ? null
                : Expressions.atLeast(bounds.isRange() && node.getUntil() != null ? 0 : 1, bounds.getLow(), scope);
        Expr high = bounds == null
                ? null
                : !bounds.isRange()
                        ? low
                        : bounds.getHigh() == null ? null : Expressions.atLeast(1, bounds.getHigh(), scope);
        Number least = low == null ? null : Terms.number(low);
        Number most = high == null ? null : Terms.number(high);
        if (bounds != null && least != null && most != null && least.intValue() > most.intValue()) {
            throw Rejection.of(
                    bounds,
                    EplCode.OUT_OF_RANGE,
                    "The lower bound " + least + " is above the upper bound " + most + ". Swap them.");
        }
        if (bounds != null && node.getUntil() == null && !Objects.equals(low, high)) {
            throw Rejection.of(
                    bounds,
                    EplCode.INVALID_PATTERN,
                    "A range of repeats needs to know when to stop. Add 'until …', or give one number.");
        }
        tagged(node.getTerm())
                .forEach(event -> Sources.refuseContained(event.getFilter().getContained()));
        Pattern child = of(node.getTerm());
        List<Pattern.Collect> collects = new ArrayList<>();
        for (String name : tagged(node.getTerm()).stream()
                .map(EventTerm::getName)
                .distinct()
                .toList()) {
            Tag tag = Objects.requireNonNull(tags.get(name));
            Expr.Slot array = tag.array() != null
                    ? tag.array()
                    : new Expr.Slot(newTagSlot(), new ArrayType(tag.event().type()));
            tags.put(name, new Tag(tag.symbol(), tag.event(), array));
            collects.add(new Pattern.Collect(tag.event().slot(), array.slot()));
        }
        return new Pattern.Repeat(
                child, low, high, node.getUntil() == null ? null : of(node.getUntil()), List.copyOf(collects));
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
        Tag tag = node.getName() == null ? null : tag(node);
        Scope scope = scope();
        if (tag != null) {
            tags.put(node.getName(), tag);
        }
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
        Declared.Rows rows = Sources.rows(filter.getType(), filter, "type", state);
        Binding parent = Binding.event(null, new Expr.Slot(state.newSlot(), rows.type()));
        Source.Events events = Sources.events(rows, filter, parent, scope());
        Source.Contained contained = ContainedEvents.of(
                filter.getContained(),
                events,
                parent,
                node.getName() == null ? state.newSlot() : newTagSlot(),
                false,
                scope());
        if (node.getName() != null) {
            Expr.Slot array = new Expr.Slot(contained.slot(), contained.rows().type());
            if (tags.put(
                            node.getName(),
                            new Tag(state.declare(node, Symbol.Kind.TAG, node.getName(), array.type()), array, array))
                    != null) {
                throw Rejection.ofName(
                        node,
                        EplCode.DUPLICATE_NAME,
                        "The tag '" + node.getName() + "' is already taken. Choose another name.");
            }
        }
        return new Pattern.Filter(events, consume(node.getAnnotation()), contained);
    }

    private Tag tag(EventTerm node) {
        EventType type = Sources.rows(node.getFilter().getType(), node.getFilter(), "type", state)
                .type();
        Tag earlier = tags.get(node.getName());
        if (earlier == null) {
            return new Tag(
                    state.declare(node, Symbol.Kind.TAG, node.getName(), type),
                    new Expr.Slot(newTagSlot(), type),
                    null);
        }
        if (earlier.array() != null || !earlier.event().type().equals(type)) {
            throw Rejection.ofName(
                    node,
                    EplCode.DUPLICATE_NAME,
                    "The tag '" + node.getName() + "' already stands for "
                            + Expressions.describe(earlier.binding().value().type()) + ". Choose another name.");
        }
        state.use(node, "name", earlier.symbol());
        return earlier;
    }

    private int newTagSlot() {
        tagSlots.add(state.newSlot());
        return tagSlots.getLast();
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

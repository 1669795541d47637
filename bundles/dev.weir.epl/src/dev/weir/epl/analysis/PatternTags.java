package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.EventTerm;
import dev.weir.epl.ast.PatternSource;
import dev.weir.epl.ast.PatternTerm;
import dev.weir.epl.ast.RepeatTerm;
import dev.weir.plan.Expr;
import dev.weir.plan.Pattern;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** The tags that a pattern has declared so far, and the slots that a partial match carries for them. */
final class PatternTags {
    /** @param array set once a repeat around the tag has been passed */
    record Tag(Symbol symbol, Expr.Slot event, Expr.@Nullable Slot array) {
        Binding binding() {
            return array != null
                    ? Binding.local(symbol, array)
                    : new Binding(symbol, null, event, true, Binding.History.NONE);
        }
    }

    private final StatementState state;
    private final Map<String, Tag> tags = new LinkedHashMap<>();
    private final List<Integer> slots = new ArrayList<>();

    PatternTags(StatementState state) {
        this.state = state;
    }

    /** The properties of the pattern's matches, for a context that must know them before it analyzes the pattern. */
    static List<Property> propertiesOf(PatternTerm term, StatementState state) {
        Map<String, Type> types = new LinkedHashMap<>();
        for (EventTerm event : tagged(term)) {
            Sources.refuseContained(event.getFilter().getContained());
            Type type = Sources.rows(event.getFilter(), state).type();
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

    static List<EventTerm> tagged(PatternTerm term) {
        return EcoreUtil2.eAllOfType(term, EventTerm.class).stream()
                .filter(event -> event.getName() != null && event.getFilter() != null)
                .filter(event -> EcoreUtil2.getContainerOfType(event, PatternSource.class)
                        == EcoreUtil2.getContainerOfType(term, PatternSource.class))
                .toList();
    }

    List<Binding> bindings() {
        return tags.values().stream().map(Tag::binding).toList();
    }

    /** Only those of the tags that are written in this term. */
    List<Binding> bindingsIn(PatternTerm term) {
        List<String> own = namesIn(term);
        return bindings().stream().filter(tag -> own.contains(tag.name())).toList();
    }

    private static List<String> namesIn(PatternTerm term) {
        return tagged(term).stream().map(EventTerm::getName).distinct().toList();
    }

    List<Integer> slots() {
        return List.copyOf(slots);
    }

    int newSlot() {
        slots.add(state.newSlot());
        return slots.getLast();
    }

    /** A match, with a column for each tag. */
    Expr.NewRow row() {
        Map<String, Expr> columns = new LinkedHashMap<>();
        tags.forEach((name, tag) -> columns.put(name, tag.binding().value()));
        Expr.NewRow row = Terms.row(Terms.ANONYMOUS, columns);
        tags.values().forEach(tag -> state.nameColumn(row.type(), tag.symbol()));
        return row;
    }

    /** Filters of one type may share a tag. */
    Tag declare(EventTerm node) {
        EventType type = Sources.rows(node.getFilter(), state).type();
        Tag earlier = tags.get(node.getName());
        if (earlier == null) {
            Symbol symbol = state.declare(node, Symbol.Kind.TAG, node.getName(), type);
            Tag tag = new Tag(symbol, new Expr.Slot(newSlot(), type), null);
            tags.put(node.getName(), tag);
            state.nameSlot(tag.event().slot(), node.getName());
            return tag;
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

    /** A tag that holds an array from the start. */
    void declareArray(EventTerm node, Expr.Slot array) {
        Symbol symbol = state.declare(node, Symbol.Kind.TAG, node.getName(), array.type());
        if (tags.put(node.getName(), new Tag(symbol, array, array)) != null) {
            throw Rejection.ofName(
                    node,
                    EplCode.DUPLICATE_NAME,
                    "The tag '" + node.getName() + "' is already taken. Choose another name.");
        }
    }

    /** From here on, each tag of a repeated term stands for an array. */
    List<Pattern.Collect> collect(PatternTerm repeated) {
        List<Pattern.Collect> collects = new ArrayList<>();
        for (String name : namesIn(repeated)) {
            Tag tag = Objects.requireNonNull(tags.get(name));
            Expr.Slot array = tag.array() != null
                    ? tag.array()
                    : new Expr.Slot(newSlot(), new ArrayType(tag.event().type()));
            tags.put(name, new Tag(tag.symbol(), tag.event(), array));
            collects.add(new Pattern.Collect(tag.event().slot(), array.slot()));
        }
        return List.copyOf(collects);
    }
}

package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.AnnotationUse;
import dev.weir.epl.ast.ContainedSpec;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.Star;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.types.Conversions;
import dev.weir.epl.types.JavaTypes;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;
import dev.weir.plan.library.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** {@code Order[items][…]}: the events inside an event. Each pair of brackets is a loop inside the one before. */
final class ContainedEvents {
    private final List<ContainedSpec> specs;
    private final StatementState state;
    private @Nullable EventType type;

    private ContainedEvents(List<ContainedSpec> specs, StatementState state) {
        this.specs = specs;
        this.state = state;
    }

    /** @param stored whether the parent is a row of a named window or table, whose events leave with it */
    static Source.Contained of(
            List<ContainedSpec> specs, Source.Events parent, Binding event, int slot, boolean stored, Scope outer) {
        if (specs.size() > ModuleSyntax.MAX_NESTING) {
            throw Complexity.tooDeep(specs.getLast());
        }
        ContainedEvents contained = new ContainedEvents(specs, outer.state());
        Expr nested = contained.level(0, outer.with(event).in("a contained event's brackets"), List.of());
        return new Source.Contained(
                slot,
                parent,
                Terms.callStatic(Lists.class, "flatten", new ArrayType(Objects.requireNonNull(contained.type)), nested),
                stored ? Boolean.TRUE : null);
    }

    /** @param selected the columns of the {@code select}s further out */
    private Expr level(int depth, Scope outer, List<SelectList.Column> selected) {
        ContainedSpec spec = specs.get(depth);
        Expr array = asEvents(Expressions.of(spec.getValue(), outer), spec.getValue(), spec.getAnnotation(), outer);
        Expr.Slot item = new Expr.Slot(state.newSlot(), ((ArrayType) array.type()).element());
        Binding event = Binding.event(Sources.alias(spec, spec.getName(), item.type(), state), item);
        Scope scope = outer.with(event).covering(spec);
        Expr where = Expressions.optionalCondition(spec.getWhere(), scope);
        List<SelectList.Column> columns = new ArrayList<>(selected);
        SelectList list = new SelectList(scope, List.of(event));
        for (SelectItem written : spec.getItems()) {
            if (written.getValue() instanceof Star && spec.getName() != null) {
                // As in Esper, "*" is then one column of that name.
                columns.add(new SelectList.Column(spec.getName(), item, written, event.symbol(), false));
            } else {
                list.add(List.of(written));
            }
        }
        columns.addAll(list.columns());
        Expr value;
        if (depth + 1 < specs.size()) {
            value = level(depth + 1, scope, columns);
        } else {
            value = columns.isEmpty() ? item : Terms.row(Terms.ANONYMOUS, SelectList.byName(columns));
            type = (EventType) value.type();
        }
        return new Expr.Each(
                array,
                item.slot(),
                state.newSlot(),
                where == null ? value : Terms.choose(where, value, Terms.nothing(value.type())));
    }

    /** Maps and Java objects become events of the type that {@code @type} names, or of their class. So do plain values, if it has one property. */
    static Expr asEvents(Expr value, EObject written, @Nullable AnnotationUse annotation, Scope scope) {
        StatementState state = scope.state();
        Expr array = value.type() instanceof ArrayType
                ? value
                : Terms.call(Builtin.ARRAY, new ArrayType(value.type()), value);
        Type element = ((ArrayType) array.type()).element();
        EventType declared = annotation == null ? null : Sources.typeAnnotation(List.of(annotation), scope);
        if (declared == null
                && element instanceof JavaType java
                && scope.classes().isOwn(scope.classes().classOf(java))) {
            Class<?> own = scope.classes().classOf(java);
            declared = JavaTypes.eventType(own.getSimpleName(), own);
        }
        if (declared != null && (element == Scalar.OBJECT || !(element instanceof Scalar))) {
            return Conversions.convert(array, new ArrayType(declared));
        }
        if (declared != null
                && declared.size() == 1
                && Conversions.widens(element, declared.property(0).type())) {
            Expr.Slot item = new Expr.Slot(state.newSlot(), element);
            return new Expr.Each(
                    array,
                    item.slot(),
                    state.newSlot(),
                    new Expr.NewRow(
                            declared,
                            List.of(Conversions.convert(
                                    item, declared.property(0).type())),
                            null));
        }
        if (element.equals(JavaType.MAP)) {
            throw Rejection.of(
                    written,
                    EplCode.TYPE_MISMATCH,
                    "A map's properties are not known. Name their schema after it: @type(Name).");
        }
        if (!(element instanceof EventType)) {
            throw Expressions.mismatch(written, "an event or an array of events", value.type());
        }
        return array;
    }
}

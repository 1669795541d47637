package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.DynamicStep;
import dev.weir.epl.ast.IndexStep;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.StarStep;
import dev.weir.epl.ast.Step;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;

/** Applies one step of a path to a value: a property, an index, a key or a method. */
final class Steps {
    private Steps() {}

    /** @param dynamic whether a property that is not declared is looked up at run time */
    static Expr apply(Expr value, Step step, boolean dynamic, Scope scope) {
        return switch (step) {
            case MemberStep member when member.getArguments() == null -> property(value, member, dynamic, scope);
            case MemberStep member -> method(value, member, dynamic, scope);
            case IndexStep index -> element(value, index, scope);
            case StarStep star
            when !(value.type() instanceof EventType) ->
                throw Expressions.mismatch(star, "an event before '.*'", value.type());
            default -> value;
        };
    }

    static Expr field(Expr event, int column, EObject node, Scope scope) {
        scope.state().use(node, "name", scope.state().property((EventType) event.type(), column));
        return Terms.field(event, column);
    }

    static Expr lookUp(Expr container, Expr key) {
        return Terms.call(Builtin.PROPERTY, Scalar.OBJECT, container, key);
    }

    private static Expr property(Expr value, MemberStep step, boolean dynamic, Scope scope) {
        String name = step.getName();
        if (value.type() instanceof EventType type && type.indexOf(name) >= 0) {
            return field(value, type.indexOf(name), step, scope);
        }
        if (dynamic
                || value.type() instanceof EventType variant
                        && scope.state().declarations().traits(variant).takesAnything()) {
            return lookUp(value, Terms.text(name));
        }
        Range range = Nodes.range(step, "name");
        if (value.type() instanceof EventType type) {
            throw UnknownNames.property(range, type, name);
        }
        if (value.type() instanceof JavaType && !isMap(value.type(), scope)) {
            return JavaCalls.property(value, step, scope);
        }
        String wayOut = value.type() instanceof ArrayType
                ? "Pick an item first, as in [0]." + name + "."
                : isMap(value.type(), scope)
                        ? "Look the key up with ('" + name + "') or ." + name + "?."
                        : value.type() == Scalar.OBJECT
                                ? "Write ." + name + "? to look for it at run time."
                                : "To call a method, write ." + name + "().";
        throw Rejection.of(
                range,
                EplCode.UNKNOWN_PROPERTY,
                "This is " + Expressions.describe(value.type()) + ", which has no property '" + name + "'. " + wayOut);
    }

    private static boolean isMap(Type type, Scope scope) {
        return type instanceof JavaType
                && Map.class.isAssignableFrom(scope.classes().classOf(type));
    }

    private static Expr method(Expr value, MemberStep step, boolean dynamic, Scope scope) {
        boolean mapped = value.type() instanceof EventType type && type.indexOf(step.getName()) >= 0;
        if (mapped || dynamic && isBeforeQuestionMark(step)) {
            return keyed(property(value, step, dynamic, scope), step, step.getName(), step.getArguments(), scope);
        }
        Expr result = CollectionMethods.call(value, step, scope);
        result = result != null ? result : TimeMethods.call(value, step, scope);
        result = result != null ? result : Sketches.call(value, step, scope);
        result = result != null ? result : EvaluationContext.getter(value, step);
        return result != null ? result : JavaCalls.method(value, step, scope);
    }

    private static boolean isBeforeQuestionMark(MemberStep step) {
        List<Step> steps = ((Chain) step.eContainer()).getSteps();
        return steps.subList(steps.indexOf(step), steps.size()).stream().anyMatch(DynamicStep.class::isInstance);
    }

    /** {@code attrs('key')}, or {@code items(0)}. */
    static Expr keyed(Expr container, EObject node, String name, Arguments arguments, Scope scope) {
        Call call = Call.of(node, name, arguments, scope, Catalog.Kind.FUNCTION);
        if (container.type() instanceof ArrayType array) {
            return Terms.call(
                    Builtin.ELEMENT,
                    array.element(),
                    container,
                    Expressions.integer(call.takes(1, 1).value(0), scope));
        }
        if (!isMap(container.type(), scope) && container.type() != Scalar.OBJECT) {
            throw Rejection.ofName(
                    node,
                    EplCode.TYPE_MISMATCH,
                    "'" + name + "' is " + Expressions.describe(container.type())
                            + ", not a map or a function. Remove the parentheses.");
        }
        return lookUp(container, Expressions.as(Scalar.STRING, call.takes(1, 1).value(0), scope));
    }

    private static Expr element(Expr value, IndexStep step, Scope scope) {
        if (step.getIndexes().size() != 1) {
            throw Rejection.of(step, EplCode.WRONG_ARGUMENTS, "An array takes one index, as in [0].");
        }
        if (!(value.type() instanceof ArrayType) && value.type() != Scalar.OBJECT) {
            throw Rejection.of(
                    step,
                    EplCode.TYPE_MISMATCH,
                    "This is " + Expressions.describe(value.type()) + ", not an array. Remove the index.");
        }
        Type element = value.type() instanceof ArrayType array ? array.element() : Scalar.OBJECT;
        return Terms.call(
                Builtin.ELEMENT,
                element,
                value,
                Expressions.integer(step.getIndexes().getFirst(), scope));
    }
}

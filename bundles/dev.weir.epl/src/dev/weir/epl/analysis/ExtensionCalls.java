package dev.weir.epl.analysis;

import dev.weir.api.JavaType;
import dev.weir.api.Row;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Star;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.types.ExtensionClass;
import dev.weir.epl.types.JavaTypes;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Expr;
import dev.weir.plan.Extension;
import dev.weir.plan.Period;
import dev.weir.plan.Window;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** A call of a project's own aggregate function or window: values from the event, then its constructor's constants. */
final class ExtensionCalls {
    private final ExtensionClass target;
    private final Call call;
    private final Scope scope;

    private ExtensionCalls(ExtensionClass target, Call written, Scope scope) {
        List<Argument> arguments = written.arguments();
        boolean starred = target.value() == Row.class
                && !arguments.isEmpty()
                && arguments.getFirst().getValue() instanceof Star;
        int count = target.valueNames().size() + target.settings().size();
        this.target = target;
        this.scope = scope;
        this.call = new Call(
                        written.owner(),
                        target.name(),
                        starred ? arguments.subList(1, arguments.size()) : arguments,
                        () -> "Write " + target.entry().signature() + ".")
                .takes(count, count);
    }

    static List<String> names(Catalog.Kind kind, Scope scope) {
        return scope.classes().extensions().stream()
                .filter(extension -> extension.kind() == kind)
                .map(ExtensionClass::name)
                .toList();
    }

    /** Null if the project has none of that kind and name. */
    static @Nullable ExtensionClass find(Catalog.Kind kind, String name, EObject use, Scope scope) {
        List<ExtensionClass> found = scope.classes().extensions().stream()
                .filter(extension ->
                        extension.kind() == kind && extension.name().equalsIgnoreCase(name))
                .toList();
        if (found.size() > 1) {
            throw Rejection.ofName(
                    use,
                    EplCode.AMBIGUOUS_NAME,
                    "Both " + found.get(0).type().getName() + " and "
                            + found.get(1).type().getName() + " are named '" + name + "'. Change the @EplName of one.");
        }
        if (!found.isEmpty() && !found.getFirst().canBeMade()) {
            throw Rejection.ofName(
                    use,
                    EplCode.INVALID_DECLARATION,
                    "Weir cannot make a " + found.getFirst().type().getName()
                            + ". Give it exactly one public constructor, and do not make it abstract.");
        }
        return found.isEmpty() ? null : found.getFirst();
    }

    static AggregateCall aggregate(
            ExtensionClass target, Call written, boolean distinct, @Nullable Expr filter, Scope scope) {
        ExtensionCalls use = new ExtensionCalls(target, written, scope);
        return new AggregateCall(
                AggregateCall.Kind.CUSTOM,
                List.of(use.value(scope.streams())),
                distinct,
                filter,
                List.of(),
                JavaTypes.of(target.result()),
                use.plan());
    }

    /** @param scope has the event as its innermost binding */
    static Window window(ExtensionClass target, Call written, Scope scope) {
        ExtensionCalls use = new ExtensionCalls(target, written, scope.in("a window's argument"));
        return new Window.Custom(use.plan(), use.value(scope.levels().getFirst()));
    }

    private Expr value(List<Binding> streams) {
        Class<?> wanted = target.value();
        if (wanted == Row.class) {
            if (streams.size() != 1) {
                throw call.wrong(call.owner(), "takes whole events, and so needs exactly one stream");
            }
            return streams.getFirst().value();
        }
        if (!wanted.isRecord()) {
            return Expressions.as(JavaTypes.of(wanted), call.value(0), scope);
        }
        if (!Modifier.isPublic(wanted.getModifiers())) {
            throw call.wrong(call.owner(), "takes a " + wanted.getSimpleName() + ", which must be a public record");
        }
        Class<?>[] components = Arrays.stream(wanted.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        return new Expr.JavaCall(
                wanted.getName(),
                false,
                "<init>",
                MethodType.methodType(void.class, components).descriptorString(),
                null,
                IntStream.range(0, components.length)
                        .mapToObj(i -> Expressions.as(JavaTypes.of(components[i]), call.value(i), scope))
                        .toList(),
                new JavaType(wanted.getName()));
    }

    private Extension plan() {
        List<Expr.Constant> settings = new ArrayList<>();
        for (Parameter parameter : target.settings()) {
            settings.add(setting(parameter, call.value(target.valueNames().size() + settings.size())));
        }
        return new Extension(
                target.name(),
                target.type().getName(),
                target.label().stateVersion(),
                target.value().getName(),
                List.copyOf(settings));
    }

    private Expr.Constant setting(Parameter parameter, Expression node) {
        Period period = parameter.getType() == Duration.class ? Periods.positive(node, scope) : null;
        Expr value = period != null ? period.millis() : Expressions.as(JavaTypes.of(parameter.getType()), node, scope);
        if (period != null && period.months() != null) {
            throw call.wrong(node, "takes a period of a fixed length, not months");
        }
        if (value instanceof Expr.Constant constant && constant.value() != null) {
            return constant;
        }
        throw Rejection.of(
                node,
                EplCode.CONSTANT_REQUIRED,
                "'" + parameter.getName() + "' of '" + target.name()
                        + "' must be known at deployment. Write a constant, a parameter or a constant variable.");
    }
}

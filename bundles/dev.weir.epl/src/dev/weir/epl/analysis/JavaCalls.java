package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Spelling;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.NewObject;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.JavaTypes;
import dev.weir.epl.types.Overloads;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import dev.weir.plan.library.Regexes;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Calls into Java: the project's own classes, and the part of the JDK that is harmless. */
final class JavaCalls {
    private JavaCalls() {}

    static Symbol symbol(Class<?> type) {
        return new Symbol(Symbol.Kind.JAVA_CLASS, type.getSimpleName(), null, new JavaType(type.getName()), null);
    }

    static Expr staticMember(Class<?> owner, MemberStep step, Scope scope) {
        if (step.getArguments() != null) {
            return invoke(owner, null, step, scope);
        }
        Map<String, Member> fields = new TreeMap<>();
        Arrays.stream(owner.getFields())
                .filter(JavaCalls::isStatic)
                .forEach(field -> fields.put(field.getName(), field));
        return read(owner, null, fields, step, scope);
    }

    static Expr property(Expr receiver, MemberStep step, Scope scope) {
        Class<?> owner = scope.classes().classOf(receiver.type());
        return read(owner, receiver, JavaTypes.accessors(owner), step, scope);
    }

    private static Expr read(
            Class<?> owner, @Nullable Expr receiver, Map<String, Member> members, MemberStep step, Scope scope) {
        Member member = members.get(step.getName());
        if (member == null) {
            throw Rejection.unknown(
                    Nodes.range(step, "name"),
                    EplCode.UNKNOWN_PROPERTY,
                    "'" + owner.getSimpleName() + "' has no property '" + step.getName() + "'.",
                    step.getName(),
                    members.keySet(),
                    UnknownNames.choices(members.keySet()));
        }
        Expr value = call(owner, member, receiver, List.of(), step, "name", scope);
        boolean jdkConstant = receiver == null
                && !scope.classes().isOwn(member.getDeclaringClass())
                && owner.getClassLoader() == null;
        if (jdkConstant && member instanceof Field field && field.getType().isPrimitive()) {
            try {
                return new Expr.Constant(value.type(), field.get(null));
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(field + " is public", e);
            }
        }
        return value;
    }

    static Expr method(Expr receiver, MemberStep step, Scope scope) {
        Call call = Call.of(step, step.getName(), step.getArguments(), scope, Catalog.Kind.METHOD);
        if (receiver.type() instanceof ArrayType array && step.getName().equals("get") && call.size() == 1) {
            return Terms.call(Builtin.ELEMENT, array.element(), receiver, Expressions.integer(call.value(0), scope));
        }
        if (receiver.type() instanceof ArrayType && step.getName().equals("size") && call.size() == 0) {
            return Terms.call(Builtin.SIZE, Scalar.INT, receiver);
        }
        Expr result = invoke(scope.classes().classOf(receiver.type()), receiver, step, scope);
        return receiver.type() == Scalar.STRING ? withCountedRegex((Expr.JavaCall) result, receiver, step) : result;
    }

    /** A string's own regular expressions could run for ever, so they go the way of {@code regexp}. */
    private static Expr withCountedRegex(Expr.JavaCall call, Expr text, MemberStep step) {
        if (!Set.of("matches", "replaceAll", "replaceFirst", "split", "splitWithDelimiters")
                .contains(call.name())) {
            return call;
        }
        Conditions.checkRegex(call.arguments().getFirst(), step.getArguments());
        if (call.name().equals("matches")) {
            return Terms.call(
                    Builtin.REGEXP, Scalar.BOOLEAN, text, call.arguments().getFirst());
        }
        List<Expr> arguments = new ArrayList<>(call.arguments());
        arguments.addFirst(text);
        return Terms.callStatic(Regexes.class, call.name(), call.type(), arguments.toArray(Expr[]::new));
    }

    private static Expr invoke(Class<?> owner, @Nullable Expr receiver, MemberStep step, Scope scope) {
        return invoke(owner, receiver, step, step.getName(), step.getArguments(), scope);
    }

    static Expr invoke(
            Class<?> owner,
            @Nullable Expr receiver,
            EObject node,
            String called,
            @Nullable Arguments arguments,
            Scope scope) {
        List<Method> methods = new ArrayList<>(List.of(owner.getMethods()));
        if (owner.isInterface()) {
            methods.addAll(List.of(Object.class.getMethods()));
        }
        methods.removeIf(method -> isStatic(method) != (receiver == null));
        List<Method> named = methods.stream()
                .filter(method -> method.getName().equals(called))
                .toList();
        if (named.isEmpty()) {
            Set<String> names = new TreeSet<>();
            methods.stream().filter(scope.classes()::mayUse).forEach(method -> names.add(method.getName()));
            if (receiver != null && (receiver.type() instanceof ArrayType || receiver.type() == Scalar.LONG)) {
                names.addAll(Catalog.names(Catalog.Kind.METHOD));
            }
            String subject = receiver == null
                    ? "'" + owner.getSimpleName() + "' has no static"
                    : "This is " + Expressions.describe(receiver.type()) + ", which has no";
            String containing = names.stream()
                    .filter(name -> name.toLowerCase(Locale.ROOT).contains(called.toLowerCase(Locale.ROOT)))
                    .findFirst()
                    .map(name -> "Did you mean '" + name + "'?")
                    .orElse(UnknownNames.choices(names));
            throw Rejection.unknown(
                    Nodes.range(node, "name"),
                    EplCode.UNKNOWN_METHOD,
                    subject + " method '" + called + "'.",
                    called,
                    names,
                    containing);
        }
        Overloads.Choice choice = choose(named, node, called, arguments, scope);
        return call(owner, choice.executable(), receiver, choice.arguments(), node, "name", scope);
    }

    static Expr construct(NewObject node, Scope scope) {
        Class<?> type = scope.classes().find(node.getType());
        if (type == null || Modifier.isAbstract(type.getModifiers()) || type.getConstructors().length == 0) {
            throw Rejection.of(
                    Nodes.range(node, "type"),
                    EplCode.UNKNOWN_TYPE,
                    "There is no class '" + node.getType()
                            + "' with a public constructor. Import it, or write new {name = value} for a row.");
        }
        Overloads.Choice choice =
                choose(List.of(type.getConstructors()), node, type.getSimpleName(), node.getArguments(), scope);
        return call(type, choice.executable(), null, choice.arguments(), node, "type", scope);
    }

    private static Overloads.Choice choose(
            List<? extends Executable> candidates,
            EObject node,
            String name,
            @Nullable Arguments written,
            Scope scope) {
        List<Expression> nodes =
                Call.of(node, name, written, scope, Catalog.Kind.METHOD).values();
        List<? extends Executable> sized = candidates.stream()
                .filter(candidate -> candidate.getParameterCount() == nodes.size())
                .toList();
        List<Expr> arguments = IntStream.range(0, nodes.size())
                .mapToObj(i -> Expressions.of(
                        nodes.get(i),
                        scope,
                        sized.size() == 1 ? JavaTypes.of(sized.getFirst().getParameterTypes()[i]) : null))
                .toList();
        Overloads.Choice choice = new Overloads(scope.classes()).choose(candidates, arguments);
        if (choice == null) {
            List<String> signatures = candidates.stream()
                    .map(candidate -> signature(Arrays.stream(candidate.getParameterTypes())
                            .map(JavaTypes::of)
                            .toList()))
                    .distinct()
                    .sorted()
                    .toList();
            throw Rejection.of(
                    written != null ? written : node,
                    EplCode.WRONG_ARGUMENTS,
                    "'" + name + "' does not take "
                            + signature(arguments.stream().map(Expr::type).toList()) + ". It takes "
                            + Spelling.list(signatures, "or") + ".");
        }
        return choice;
    }

    private static String signature(List<Type> types) {
        return types.stream()
                .map(type -> type.toString().replaceFirst(".*[.$]", ""))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private static Expr call(
            Class<?> named,
            Member member,
            @Nullable Expr receiver,
            List<Expr> arguments,
            EObject node,
            String feature,
            Scope scope) {
        Type type = JavaTypes.typeOf(member);
        boolean constructor = member instanceof Constructor<?>;
        if (!scope.classes().mayUse(member)) {
            throw Rejection.of(
                    Nodes.range(node, feature),
                    EplCode.FORBIDDEN_JAVA,
                    "Rules may not use "
                            + (constructor
                                    ? "new " + named.getSimpleName()
                                    : named.getSimpleName() + "." + member.getName())
                            + ". They may use the project's own classes, and JDK methods that only compute a value. Wrap it in a class of the project.");
        }
        scope.state()
                .use(
                        node,
                        feature,
                        constructor
                                ? symbol(named)
                                : new Symbol(
                                        Symbol.Kind.JAVA_MEMBER,
                                        member.getName(),
                                        member.getDeclaringClass().getName(),
                                        type,
                                        null));
        String descriptor = switch (member) {
            case Method method ->
                MethodType.methodType(method.getReturnType(), method.getParameterTypes())
                        .descriptorString();
            case Constructor<?> made ->
                MethodType.methodType(void.class, made.getParameterTypes()).descriptorString();
            default -> ((Field) member).getType().descriptorString();
        };
        Class<?> owner = member.getDeclaringClass() == Object.class ? Object.class : named;
        return new Expr.JavaCall(
                owner.getName(),
                owner.isInterface(),
                constructor ? "<init>" : member.getName(),
                descriptor,
                receiver,
                arguments,
                type);
    }

    private static boolean isStatic(Member member) {
        return Modifier.isStatic(member.getModifiers());
    }
}

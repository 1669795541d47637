package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.epl.EplCode;
import dev.weir.epl.Spelling;
import dev.weir.epl.ast.DynamicStep;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.IndexStep;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.StarStep;
import dev.weir.epl.ast.Step;
import dev.weir.epl.ast.Subselect;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Expr;
import java.util.List;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * Resolves a name and the steps after it: {@code a.items[0].sku.length()}. What the first name means depends on what
 * follows it, and a Java class's name takes several steps, so this keeps a position in the steps.
 */
final class Paths {
    private static final int MAX_CLASS_NAME_PARTS = 16;

    private final Scope scope;
    private final StatementState state;
    private final Expression head;
    private final List<Step> steps;
    /** A "?" anywhere lets every name of the path be looked up at run time. */
    private final boolean dynamic;

    private int next;

    Paths(Scope scope, Expression head, List<Step> steps) {
        this.scope = scope;
        this.state = scope.state();
        this.head = head;
        this.steps = steps;
        this.dynamic = steps.stream().anyMatch(DynamicStep.class::isInstance);
    }

    Expr resolve() {
        if (steps.size() > Complexity.MAX_DEPTH) {
            throw Complexity.tooDeep(head.eContainer());
        }
        Expr value = start();
        state.findings().expression(state.file(), next == 0 ? head : steps.get(next - 1), value);
        for (; next < steps.size(); next++) {
            Step step = steps.get(next);
            value = Steps.apply(scope.masked(value), step, dynamic, scope);
            state.complexity().check(value, step);
            state.findings().expression(state.file(), step, value);
        }
        return dynamic && value instanceof Expr.Field ? Conversions.convert(value, Scalar.OBJECT) : value;
    }

    private Expr start() {
        if (head instanceof Subselect subquery && CollectionMethods.isCalledBy(steps.getFirst())) {
            return Subqueries.collection(subquery.getQuery(), scope);
        }
        if (!(head instanceof Name name)) {
            return Expressions.of(head, scope);
        }
        Expr value = name.getArguments() == null ? plain(name) : called(name);
        if (value == null && (dynamic || steps.isEmpty() && name.getArguments() == null && readsAnyVariant())) {
            value = lookUpAtRunTime(name);
        }
        if (value == null && name.getArguments() == null) {
            value = javaMember(name);
        }
        if (value == null) {
            state.declarations().passOverIfFailed(name.getName());
            throw UnknownNames.of(name, !steps.isEmpty() && steps.getFirst() instanceof MemberStep, scope);
        }
        return value;
    }

    /** A variant stream that takes any type declares no properties. */
    private boolean readsAnyVariant() {
        return scope.bindings().stream()
                .anyMatch(binding -> binding.open()
                        && state.declarations()
                                .traits((EventType) binding.value().type())
                                .takesAnything());
    }

    private @Nullable Expr plain(Name node) {
        String name = node.getName();
        Step step = steps.isEmpty() ? null : steps.getFirst();
        boolean qualifies =
                step instanceof StarStep || step instanceof MemberStep member && member.getArguments() == null;
        Binding named = scope.named(name);
        if (named != null
                && (qualifies && !(named.value().type() instanceof Scalar)
                        || !named.open() && isNearest(named, name))) {
            return use(node, named);
        }
        Declared declared = state.find(name);
        if (declared instanceof Declared.Macro macro
                && named == null
                && Macros.parameters(macro.written().getBody()).isEmpty()
                && !state.complexity().isExpanding(macro)) {
            return declared(node, macro);
        }
        boolean ambiguous = scope.streams().stream()
                        .filter(stream -> stream.column(name) >= 0)
                        .count()
                > 1;
        Expr property = named != null && ambiguous ? null : property(node);
        if (property != null && declared instanceof Declared.Variable) {
            throw Rejection.ofName(
                    node,
                    EplCode.AMBIGUOUS_NAME,
                    "'" + name
                            + "' is both a property and a variable. Put the stream's name before the property, or rename the variable.");
        }
        if (property != null) {
            return property;
        }
        if (named != null) {
            return use(node, named);
        }
        for (Binding binding : step == null ? List.<Binding>of() : scope.bindings()) {
            if (name.equals(binding.typeName()) && !(step instanceof IndexStep)) {
                if (declared != null) {
                    state.use(node, "name", declared.symbol());
                }
                return binding.value();
            }
        }
        return declared != null
                ? declared(node, declared)
                : name.equalsIgnoreCase("current_timestamp") ? Functions.call(node, scope) : null;
    }

    /** Whether no stream further in has a property of that name. */
    private boolean isNearest(Binding named, String name) {
        return scope.bindings().stream()
                .takeWhile(binding -> binding != named)
                .allMatch(binding -> binding.column(name) < 0);
    }

    private Expr use(Name node, Binding binding) {
        state.use(node, "name", Objects.requireNonNull(binding.symbol()));
        return binding.value();
    }

    private @Nullable Expr property(Name node) {
        String name = node.getName();
        for (List<Binding> level : scope.levels()) {
            List<Binding> owners =
                    level.stream().filter(binding -> binding.column(name) >= 0).toList();
            if (owners.size() > 1) {
                throw Rejection.ofName(
                        node,
                        EplCode.AMBIGUOUS_NAME,
                        "More than one stream has a property '" + name + "'. Write "
                                + Spelling.list(
                                        owners.stream()
                                                .map(owner -> owner.label() + "." + name)
                                                .distinct()
                                                .toList(),
                                        "or")
                                + ".");
            }
            if (owners.size() == 1) {
                return Steps.field(owners.getFirst().value(), owners.getFirst().column(name), node, scope);
            }
        }
        return null;
    }

    private @Nullable Expr declared(Name node, Declared declared) {
        Expr value = switch (declared) {
            case Declared.Variable variable -> variable.value();
            case Declared.Macro macro -> Macros.inline(macro, node, scope);
            case Declared.Table table -> tableRow(node, table);
            case Declared.NamedWindow window
            when !steps.isEmpty() && CollectionMethods.isCalledBy(steps.getFirst()) ->
                Subqueries.contents(window, node, scope);
            default -> null;
        };
        if (value != null) {
            ContextUse.checkVisible(declared, Nodes.range(node, "name"), state);
            state.use(node, "name", declared.symbol());
        }
        return value;
    }

    private Expr tableRow(Name node, Declared.Table table) {
        if (!table.keys().isEmpty()
                && !steps.isEmpty()
                && steps.getFirst() instanceof MemberStep member
                && member.getArguments() != null
                && member.getName().equalsIgnoreCase("keys")) {
            next++;
            return Subqueries.keys(table, node, scope);
        }
        List<Expression> keys =
                !steps.isEmpty() && steps.getFirst() instanceof IndexStep index ? index.getIndexes() : List.of();
        next += keys.isEmpty() ? 0 : 1;
        return Tables.row(table, node, keys, scope);
    }

    private @Nullable Expr called(Name node) {
        Declared declared = state.find(node.getName());
        Expr value = declared instanceof Declared.Macro || declared instanceof Declared.NamedWindow
                ? declared(node, declared)
                : null;
        value = value != null ? value : Functions.call(node, scope);
        if (value != null) {
            return value;
        }
        Expr container = declared instanceof Declared.Variable ? declared(node, declared) : property(node);
        return container == null ? null : Steps.keyed(container, node, node.getName(), node.getArguments(), scope);
    }

    private @Nullable Expr lookUpAtRunTime(Name node) {
        List<Binding> events = scope.levels().stream()
                .map(level -> level.stream().filter(Binding::open).toList())
                .filter(level -> !level.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (events.size() != 1) {
            return null;
        }
        Expr value = Steps.lookUp(events.getFirst().value(), Terms.text(node.getName()));
        return node.getArguments() == null
                ? value
                : Steps.keyed(value, node, node.getName(), node.getArguments(), scope);
    }

    /** The shortest run of names that is a class, and then the next step as its static member. */
    private @Nullable Expr javaMember(Name node) {
        String className = node.getName();
        for (int i = 0;
                i < steps.size() && i < MAX_CLASS_NAME_PARTS && steps.get(i) instanceof MemberStep member;
                i++) {
            Class<?> found = scope.classes().find(className);
            className += "." + member.getName();
            if (found != null
                    && (member.getArguments() != null
                            || i + 1 == steps.size()
                            || scope.classes().find(className) == null)) {
                EObject last = i == 0 ? node : steps.get(i - 1);
                state.use(last, "name", JavaCalls.symbol(found));
                state.findings().expression(state.file(), last, Terms.nothing(new JavaType(found.getName())));
                next = i + 1;
                return JavaCalls.staticMember(found, member, scope);
            }
            if (member.getArguments() != null) {
                break;
            }
        }
        return null;
    }
}

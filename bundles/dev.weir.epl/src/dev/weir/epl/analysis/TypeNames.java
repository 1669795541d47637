package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.IndexStep;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.Placeholder;
import dev.weir.epl.ast.Step;
import dev.weir.epl.ast.TypeName;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.JavaTypes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Resolves the name of a type: a built-in one in any letter case, then an event type, then a Java class. */
final class TypeNames {
    private static final Map<String, Scalar> BUILT_IN = new LinkedHashMap<>();

    static {
        for (Scalar scalar : Scalar.values()) {
            BUILT_IN.put(scalar.toString().toLowerCase(Locale.ROOT), scalar);
        }
        BUILT_IN.putAll(new TreeMap<>(Map.of(
                "integer", Scalar.INT,
                "bool", Scalar.BOOLEAN,
                "character", Scalar.CHAR,
                "varchar", Scalar.STRING,
                "varchar2", Scalar.STRING)));
    }

    private TypeNames() {}

    static @Nullable Scalar builtIn(String name) {
        return BUILT_IN.get(name.toLowerCase(Locale.ROOT));
    }

    static Type of(TypeName node, Scope scope) {
        Type type = named(node.getName(), node, "name", scope);
        List<Type> parameters = node.getParameters().stream()
                .map(parameter -> of(parameter, scope))
                .toList();
        if (type instanceof ArrayType && parameters.size() == 1) {
            type = new ArrayType(parameters.getFirst());
        }
        if (node.getDimensions().size() > ModuleSyntax.MAX_NESTING) {
            throw Complexity.tooDeep(node);
        }
        for (int i = 0; i < node.getDimensions().size(); i++) {
            type = new ArrayType(type);
        }
        return type;
    }

    static Type parameter(Placeholder node, Scope scope) {
        String[] parts = node.getType().split("\\[", 2);
        Type type = named(parts[0], node, "type", scope);
        return parts.length > 1 ? new ArrayType(type) : type;
    }

    /** A type where the grammar sees an expression, as in {@code cast(x, java.lang.Long[])}. */
    static Type written(Expression node, Scope scope) {
        Expression head = node instanceof Chain chain ? chain.getHead() : node;
        String first = Expressions.word(head);
        if (first == null) {
            throw Rejection.of(node, EplCode.UNKNOWN_TYPE, "Expected a type, such as int or string.");
        }
        StringBuilder name = new StringBuilder(first);
        EObject last = head;
        int dimensions = 0;
        for (Step step : node instanceof Chain chain ? chain.getSteps() : List.<Step>of()) {
            if (step instanceof MemberStep member && member.getArguments() == null && dimensions == 0) {
                name.append('.').append(member.getName());
                last = member;
            } else if (!(step instanceof IndexStep) || ++dimensions > ModuleSyntax.MAX_NESTING) {
                throw Rejection.of(node, EplCode.UNKNOWN_TYPE, "Expected a type, such as int or string.");
            }
        }
        Type type = named(name.toString(), last, "name", scope);
        for (int i = 0; i < dimensions; i++) {
            type = new ArrayType(type);
        }
        return type;
    }

    static Type named(String name, EObject node, String feature, Scope scope) {
        StatementState state = scope.state();
        Scalar scalar = builtIn(name);
        if (scalar != null) {
            return scalar;
        }
        if (state.find(name) instanceof Declared.Rows rows) {
            state.use(node, feature, rows.symbol());
            return rows.type();
        }
        Class<?> java = scope.classes().find(name);
        if (java != null) {
            state.use(node, feature, JavaCalls.symbol(java));
            return JavaTypes.of(java);
        }
        state.declarations().passOverIfFailed(name);
        List<String> candidates = new ArrayList<>(BUILT_IN.keySet());
        candidates.addAll(state.declarations().names(Declared.Events.class));
        candidates.addAll(scope.classes().projectSimpleNames());
        throw Rejection.unknown(
                Nodes.range(node, feature),
                EplCode.UNKNOWN_TYPE,
                "There is no type '" + name + "'.",
                name,
                candidates,
                "Use string, int, long, double, boolean, an event type declared earlier or a public Java class.");
    }
}

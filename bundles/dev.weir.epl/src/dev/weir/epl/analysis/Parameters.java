package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.AnalysisOptions;
import dev.weir.epl.EplCode;
import dev.weir.epl.Location;
import dev.weir.epl.Parameter;
import dev.weir.epl.SourceFile;
import dev.weir.epl.ast.Placeholder;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.syntax.ParsedStatement;
import dev.weir.epl.types.Conversions;
import dev.weir.epl.types.JavaTypes;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** Binds the {@code ?}s of some files to their values. */
final class Parameters {
    private final AnalysisOptions options;
    private final Map<Placeholder, Parameter> parameters = new LinkedHashMap<>();
    private int positions;
    private boolean unbound;

    Parameters(AnalysisOptions options) {
        this.options = options;
    }

    /** Numbers a statement's parameters. The analyzer does not visit them in the order of the text. */
    void register(SourceFile file, ParsedStatement statement) {
        if (statement.tree() == null || statement.range().in(file.text()).indexOf('?') < 0) {
            return;
        }
        List<Placeholder> found = new ArrayList<>(EcoreUtil2.getAllContentsOfType(statement.tree(), Placeholder.class));
        found.sort(
                Comparator.comparingInt(placeholder -> Nodes.range(placeholder).offset()));
        for (Placeholder placeholder : found) {
            String name = placeholder.getName() != null ? placeholder.getName() : String.valueOf(++positions);
            parameters.put(placeholder, new Parameter(name, null, new Location(file.name(), Nodes.range(placeholder))));
        }
    }

    List<Parameter> all() {
        return List.copyOf(parameters.values());
    }

    boolean anyUnbound() {
        return unbound;
    }

    Expr value(Placeholder node, Scope scope, @Nullable Type hint) {
        Type written = node.getType() == null ? null : TypeNames.parameter(node, scope);
        Type type = written != null ? written : hint;
        Parameter known = parameters.get(node);
        String name = known != null ? known.name() : Objects.requireNonNullElse(node.getName(), "?");
        // One that is not known stands in an expression from another file, where only a name can bind it.
        if (known != null || node.getName() != null) {
            Location location = known != null
                    ? known.location()
                    : new Location(scope.state().file().name(), Nodes.range(node));
            parameters.put(node, new Parameter(name, type, location));
        }
        if (!options.parameters().containsKey(name)) {
            return standIn(node, name, type);
        }
        Object given = options.parameters().get(name);
        Expr value = constant(given, type, written != null);
        if (value == null || written != null && !Conversions.widens(value.type(), written)) {
            throw Rejection.of(
                    node,
                    EplCode.INVALID_PARAMETER,
                    "Parameter '" + name + "' is '" + given + "'. Give it "
                            + (type == null
                                    ? "a number, a boolean, a string or a list of one of those"
                                    : Expressions.describe(type))
                            + ".");
        }
        return written == null ? value : Conversions.convert(value, written);
    }

    /** Lets the analysis go on, for an editor. */
    private Expr standIn(Placeholder node, String name, @Nullable Type type) {
        if (!options.unboundAllowed()) {
            throw Rejection.of(
                    node,
                    EplCode.MISSING_PARAMETER,
                    "Parameter '" + name
                            + "' has no value. Give it one in the .epn file, in the scenario or with --param " + name
                            + "=VALUE.");
        }
        unbound = true;
        if (type == null) {
            throw Rejection.silent();
        }
        Expr one = type instanceof Scalar scalar ? Conversions.parse("1", scalar) : null;
        return one != null && one.type() == type ? one : Terms.nothing(type);
    }

    private static @Nullable Expr constant(@Nullable Object given, @Nullable Type type, boolean exact) {
        if (given instanceof Object[] array) {
            return list(Arrays.asList(array), type, exact);
        }
        if (given instanceof Collection<?> items) {
            return list(items, type, exact);
        }
        if (given instanceof String text) {
            return type instanceof ArrayType
                    ? list(Arrays.stream(text.split(",")).map(String::trim).toList(), type, exact)
                    : fromText(text, type, exact);
        }
        if (given == null) {
            return Terms.nothing(Scalar.NULL);
        }
        if (type == Scalar.STRING && exact
                || given instanceof Number && type instanceof Scalar scalar && scalar.isNumber()) {
            return fromText(given.toString(), type, exact);
        }
        return JavaTypes.of(given.getClass()) instanceof Scalar scalar && scalar != Scalar.OBJECT
                ? new Expr.Constant(scalar, given)
                : null;
    }

    private static @Nullable Expr fromText(String text, @Nullable Type type, boolean exact) {
        if (type instanceof Scalar scalar && scalar != Scalar.OBJECT) {
            Expr parsed = Conversions.parse(text, scalar);
            return parsed == null && !exact && scalar.isNumber() ? Literals.number(text.trim()) : parsed;
        }
        Expr guess = Literals.number(text);
        guess = guess != null ? guess : Conversions.parse(text, Scalar.BOOLEAN);
        return guess != null ? guess : Terms.text(text);
    }

    private static @Nullable Expr list(Collection<?> items, @Nullable Type type, boolean exact) {
        Type wanted = type instanceof ArrayType array ? array.element() : type;
        List<Expr> values = new ArrayList<>();
        Type common = items.isEmpty() && wanted != null ? wanted : Scalar.NULL;
        for (Object item : items) {
            Expr value = constant(item, wanted, exact);
            common = value == null ? null : Conversions.common(common, value.type());
            if (common == null) {
                return null;
            }
            values.add(Objects.requireNonNull(value));
        }
        return Constructions.array(values, common);
    }
}

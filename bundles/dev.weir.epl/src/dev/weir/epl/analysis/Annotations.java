package dev.weir.epl.analysis;

import dev.weir.api.StatementAnnotation;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.AnnotationUse;
import dev.weir.epl.ast.ArrayLiteral;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.Comparison;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.ast.StringLiteral;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** A statement's annotations. One that Weir does not know gets only a warning, because vendors add their own. */
record Annotations(List<StatementAnnotation> all, int priority, boolean drop) {
    /** Esper's, accepted without effect. */
    private static final Set<String> IGNORED =
            Set.of("hook", "nolock", "eventrepresentation", "jsonschema", "jsonschemafield", "avroschemafield");

    /** The text of {@code @name}, read without analysis so that a faulty statement has it too. */
    static @Nullable String name(@Nullable StatementSyntax statement) {
        for (AnnotationUse use : statement == null ? List.<AnnotationUse>of() : statement.getAnnotations()) {
            if (use.getName().equalsIgnoreCase("name")
                    && use.getArguments() != null
                    && use.getArguments().getItems().size() == 1) {
                Expression value = use.getArguments().getItems().getFirst().getValue();
                if ((value instanceof Comparison named ? named.getRight() : value) instanceof StringLiteral text) {
                    return Literals.unquote(text.getText());
                }
            }
        }
        return null;
    }

    /** The engine reads {@code reclaim_group_aged} and {@code reclaim_group_freq} from the annotation itself. */
    private static void checkHints(AnnotationUse use, StatementState state) {
        for (StringLiteral text : EcoreUtil2.eAllOfType(use, StringLiteral.class)) {
            for (String hint : Literals.unquote(text.getText()).replace(" ", "").split(",")) {
                String[] parts = (hint + "=").split("=", -1);
                if (parts[0].matches("(?i)reclaim_group_(aged|freq)")
                        && !parts[1].matches("\\d{1,9}(\\.\\d+)?")
                        && !(state.find(parts[1]) instanceof Declared.Variable variable
                                && Conversions.isNumber(variable.value().type()))) {
                    throw Rejection.of(
                            text,
                            EplCode.INVALID_ANNOTATION,
                            "This hint takes a number of seconds. Write it as in 'reclaim_group_aged=600'.");
                }
            }
        }
    }

    static Annotations of(StatementSyntax statement, Scope scope) {
        List<StatementAnnotation> all = new ArrayList<>();
        Integer priority = null;
        boolean drop = false;
        for (AnnotationUse use : statement.getAnnotations()) {
            String name = use.getName().toLowerCase(Locale.ROOT);
            Catalog.Entry entry = Catalog.find(Catalog.Kind.ANNOTATION, name).orElse(null);
            Map<String, Object> values = values(use, scope);
            Object value = values.get("value");
            boolean fits = switch (name) {
                case "name" ->
                    values.size() == 1 && name(statement) != null && value instanceof String text && !text.isBlank();
                case "description" -> values.size() == 1 && value instanceof String;
                case "priority" -> values.size() == 1 && value instanceof Integer;
                case "tag" -> values.get("name") instanceof String && value instanceof String;
                default -> true;
            };
            if (!fits && entry != null) {
                throw Rejection.of(
                        use,
                        EplCode.INVALID_ANNOTATION,
                        "This annotation has the wrong arguments. Write it as in " + entry.example() + ".");
            }
            if (entry == null && !IGNORED.contains(name)) {
                scope.state()
                        .warn(Rejection.unknown(
                                Nodes.range(use, "name"),
                                EplCode.UNKNOWN_ANNOTATION,
                                "Weir does nothing with @" + use.getName() + ".",
                                use.getName(),
                                Catalog.names(Catalog.Kind.ANNOTATION),
                                "A POJO or the network can still read it."));
            }
            if (name.equals("hint")) {
                checkHints(use, scope.state());
            }
            priority = name.equals("priority") ? (Integer) value : priority;
            drop |= name.equals("drop");
            all.add(new StatementAnnotation(use.getName(), values));
        }
        return new Annotations(List.copyOf(all), priority != null ? priority : drop ? 1 : 0, drop);
    }

    private static Map<String, Object> values(AnnotationUse use, Scope scope) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Expression argument : Call.of(use, use.getName(), use.getArguments(), scope, Catalog.Kind.ANNOTATION)
                .values()) {
            String key =
                    argument instanceof Comparison named && named.getOperator().equals("=")
                            ? Expressions.word(named.getLeft())
                            : null;
            if (values.put(
                            key == null ? "value" : key,
                            value(key == null ? argument : ((Comparison) argument).getRight(), scope))
                    != null) {
                throw Rejection.of(
                        argument,
                        EplCode.INVALID_ANNOTATION,
                        "This annotation already has that value. Give each a name of its own, as in a=1, b=2.");
            }
        }
        return values;
    }

    /** An enum constant or a class is kept as its text. */
    private static Object value(Expression node, Scope scope) {
        if (node instanceof ArrayLiteral array) {
            return array.getItems().stream().map(item -> value(item, scope)).toList();
        }
        if (node instanceof Name || node instanceof Chain) {
            return ColumnNames.of(node);
        }
        if (Expressions.of(node, scope.in("an annotation")) instanceof Expr.Constant constant
                && constant.value() != null) {
            return constant.value();
        }
        throw Rejection.of(
                node,
                EplCode.INVALID_ANNOTATION,
                "An annotation takes only constants. Write a string, a number, true or false.");
    }
}

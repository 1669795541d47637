package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.ArrayLiteral;
import dev.weir.epl.ast.BetweenTest;
import dev.weir.epl.ast.BooleanLiteral;
import dev.weir.epl.ast.CaseWhen;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.Comparison;
import dev.weir.epl.ast.Conjunction;
import dev.weir.epl.ast.Disjunction;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.GroupingSets;
import dev.weir.epl.ast.InTest;
import dev.weir.epl.ast.LikeTest;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.Negation;
import dev.weir.epl.ast.NewObject;
import dev.weir.epl.ast.NewStruct;
import dev.weir.epl.ast.NullLiteral;
import dev.weir.epl.ast.NumberLiteral;
import dev.weir.epl.ast.Operation;
import dev.weir.epl.ast.Parentheses;
import dev.weir.epl.ast.Placeholder;
import dev.weir.epl.ast.ScheduleList;
import dev.weir.epl.ast.Signed;
import dev.weir.epl.ast.Star;
import dev.weir.epl.ast.StringLiteral;
import dev.weir.epl.ast.Subselect;
import dev.weir.epl.ast.TimePeriod;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Expr;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Types an expression. The helpers here also demand a type, and convert to it. */
final class Expressions {
    private Expressions() {}

    static Expr of(Expression node, Scope scope) {
        return of(node, scope, null);
    }

    /** @param hint the type that a parameter would have here */
    static Expr of(Expression node, Scope scope, @Nullable Type hint) {
        StatementState state = scope.state();
        scope.covering(node);
        state.complexity().descend(node);
        try {
            Expr standIn = state.standIn(node);
            Expr value = standIn != null ? standIn : scope.masked(analyze(node, scope, hint));
            value = DatabaseLookups.typedAs(hint, value, state);
            state.complexity().check(value, node);
            state.findings().expression(state.file(), node, value);
            return value;
        } finally {
            state.complexity().ascend();
        }
    }

    private static Expr analyze(Expression node, Scope scope, @Nullable Type hint) {
        return switch (node) {
            case NumberLiteral number -> Literals.number(number, false);
            case StringLiteral string -> Terms.text(Literals.unquote(string.getText()));
            case BooleanLiteral flag -> new Expr.Constant(Scalar.BOOLEAN, flag.isValue());
            case NullLiteral literal -> Terms.nothing(Scalar.NULL);
            case Placeholder placeholder -> scope.state().parameters().value(placeholder, scope, hint);
            case Name name -> new Paths(scope, name, List.of()).resolve();
            case Chain chain -> new Paths(scope, chain.getHead(), chain.getSteps()).resolve();
            case Parentheses group
            when group.getItems().size() == 1 -> of(group.getItems().getFirst(), scope, hint);
            case Disjunction or -> Conditions.or(or, scope);
            case Conjunction and -> Conditions.and(and, scope);
            case Negation not -> new Expr.Not(condition(not.getOperand(), scope));
            case Comparison comparison -> Conditions.compare(comparison, scope);
            case InTest in -> Conditions.in(in, scope);
            case BetweenTest between -> Conditions.between(between, scope);
            case LikeTest like -> Conditions.like(like, scope);
            case Operation operation -> Operations.of(operation, scope);
            case Signed signed -> Operations.signed(signed, scope);
            case CaseWhen choice -> Constructions.caseWhen(choice, scope);
            case ArrayLiteral array -> Constructions.array(array, scope, hint);
            case NewStruct struct -> Constructions.struct(struct, scope);
            case NewObject object -> Constructions.object(object, scope);
            case Subselect subquery -> Subqueries.single(subquery.getQuery(), scope);
            default -> throw misplaced(node);
        };
    }

    private static Rejection misplaced(Expression node) {
        return Rejection.of(
                node,
                EplCode.MISPLACED_EXPRESSION,
                switch (node) {
                    case Star star -> "'*' is not a value here. Name a property.";
                    case TimePeriod period ->
                        "A time period is not a value here. Write milliseconds, or use .plus(…) or .minus(…) on a time.";
                    case ScheduleList list ->
                        "Square brackets make a list only in a schedule. For an array, write {1, 2}.";
                    case GroupingSets sets -> "'grouping sets' belongs directly in 'group by'.";
                    default -> "Parentheses here must hold exactly one value. For an array, write {1, 2}.";
                });
    }

    static List<Expr> all(List<Expression> nodes, Scope scope) {
        return nodes.stream().map(node -> of(node, scope)).toList();
    }

    /** Values that should have one type, so that a parameter among them takes the type of the first that is not one. */
    static List<Expr> peers(List<Expression> nodes, Scope scope, @Nullable Type otherwise) {
        Expr[] values = new Expr[nodes.size()];
        Type hint = null;
        for (int i = 0; i < values.length; i++) {
            if (!(bare(nodes.get(i)) instanceof Placeholder placeholder) || placeholder.getType() != null) {
                values[i] = of(nodes.get(i), scope);
                boolean typed = values[i].type() != Scalar.NULL && !DatabaseLookups.isUntyped(values[i], scope.state());
                hint = hint == null && typed ? values[i].type() : hint;
            }
        }
        for (int i = 0; i < values.length; i++) {
            if (values[i] == null) {
                values[i] = of(nodes.get(i), scope, hint != null ? hint : otherwise);
            }
            values[i] = DatabaseLookups.typedAs(hint != null ? hint : otherwise, values[i], scope.state());
        }
        return List.of(values);
    }

    /** The type that holds all the values. */
    static Type common(List<Expr> values, List<? extends EObject> nodes, String what) {
        Type type = Scalar.NULL;
        for (int i = 0; i < values.size(); i++) {
            Type common = Conversions.common(type, values.get(i).type());
            if (common == null) {
                throw Rejection.of(
                        nodes.get(i),
                        EplCode.TYPE_MISMATCH,
                        what + " must have one type, but this is "
                                + describe(values.get(i).type()) + " and an earlier one is " + describe(type)
                                + ". Use cast(…) on one of them.");
            }
            type = common;
        }
        return type;
    }

    static Expr condition(Expression node, Scope scope) {
        Expr value = of(node, scope, Scalar.BOOLEAN);
        if (value.type() != Scalar.BOOLEAN) {
            throw Rejection.of(
                    node,
                    EplCode.TYPE_MISMATCH,
                    "Expected a condition, but this is " + describe(value.type()) + ". Compare it with something.");
        }
        return value;
    }

    static @Nullable Expr optionalCondition(@Nullable Expression node, Scope scope) {
        return node == null ? null : condition(node, scope);
    }

    static Expr number(Expression node, Scope scope) {
        return requireNumber(of(node, scope, Scalar.DOUBLE), node);
    }

    static Expr requireNumber(Expr value, EObject node) {
        if (!Conversions.isNumber(value.type())) {
            throw mismatch(node, "a number", value.type());
        }
        return value;
    }

    static Expr integer(Expression node, Scope scope) {
        Expr value = of(node, scope, Scalar.INT);
        Number known = Terms.number(value);
        if (!Conversions.isWhole(value.type()) || known != null && known.longValue() != known.intValue()) {
            throw mismatch(node, "an int", value.type());
        }
        return Conversions.convert(value, Scalar.INT);
    }

    /** An int that, if it is constant, is at least {@code least}. */
    static Expr atLeast(int least, Expression node, Scope scope) {
        Expr value = integer(node, scope);
        Number known = Terms.number(value);
        if (known != null && known.intValue() < least) {
            throw Rejection.of(node, EplCode.OUT_OF_RANGE, "This is " + known + ". It must be " + least + " or more.");
        }
        return value;
    }

    static int constant(int least, Expression node, Scope scope) {
        Number known = Terms.number(atLeast(least, node, scope));
        if (known == null) {
            throw Rejection.of(
                    node,
                    EplCode.CONSTANT_REQUIRED,
                    "This must be known at deployment. Write a number or a constant variable.");
        }
        return known.intValue();
    }

    static String constantText(Expression node, Scope scope) {
        String text = Terms.string(as(Scalar.STRING, node, scope));
        if (text == null) {
            throw Rejection.of(
                    node, EplCode.CONSTANT_REQUIRED, "This must be known at deployment. Write it in quotes.");
        }
        return text;
    }

    static Expr as(Type type, Expression node, Scope scope) {
        return fitted(of(node, scope, type), type, node, scope);
    }

    static Expr fitted(Expr value, Type type, Expression node, Scope scope) {
        if (!fits(value.type(), type, scope)) {
            throw mismatch(node, describe(type), value.type());
        }
        return Conversions.convert(value, type);
    }

    /** {@link Conversions#widens}, and Java's own subtyping. */
    static boolean fits(Type from, Type to, Scope scope) {
        return Conversions.widens(from, to)
                || to instanceof JavaType
                        && scope.classes().classOf(to) != Object.class
                        && scope.classes()
                                .classOf(to)
                                .isAssignableFrom(scope.classes().classOf(from));
    }

    static Rejection mismatch(EObject node, String expected, Type actual) {
        return Rejection.of(
                node,
                EplCode.TYPE_MISMATCH,
                "Expected " + expected + ", but this is " + describe(actual)
                        + (actual instanceof Scalar && actual != Scalar.NULL
                                ? ". Change it, or convert it with cast(…)."
                                : ". Use another value."));
    }

    /** A type with its article: "an int", "a Trade event". */
    static String describe(Type type) {
        String name = switch (type) {
            case EventType event -> event.name().equals(Terms.ANONYMOUS) ? "row" : event.name() + " event";
            case JavaType java -> java.className().replaceFirst(".*[.$]", "");
            case ArrayType array -> "array of " + array.element().toString().replaceFirst(".*[.$]", "");
            case Scalar scalar -> scalar.toString();
        };
        return type == Scalar.NULL ? name : (name.matches("(?is)[aeio].*") ? "an " : "a ") + name;
    }

    /** Without redundant parentheses. */
    static Expression bare(Expression node) {
        return node instanceof Parentheses group && group.getItems().size() == 1
                ? bare(group.getItems().getFirst())
                : node;
    }

    /** The word, if the node is a lone name without arguments. */
    static @Nullable String word(Expression node) {
        return node instanceof Name name && name.getArguments() == null ? name.getName() : null;
    }
}

package dev.weir.epl.analysis;

import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.ArrayLiteral;
import dev.weir.epl.ast.BetweenTest;
import dev.weir.epl.ast.BooleanLiteral;
import dev.weir.epl.ast.CaseWhen;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.Comparison;
import dev.weir.epl.ast.Conjunction;
import dev.weir.epl.ast.Disjunction;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.InTest;
import dev.weir.epl.ast.IndexStep;
import dev.weir.epl.ast.LikeTest;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.Negation;
import dev.weir.epl.ast.NewObject;
import dev.weir.epl.ast.NewStruct;
import dev.weir.epl.ast.NullLiteral;
import dev.weir.epl.ast.NumberLiteral;
import dev.weir.epl.ast.Operation;
import dev.weir.epl.ast.Parentheses;
import dev.weir.epl.ast.Placeholder;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.Signed;
import dev.weir.epl.ast.Star;
import dev.weir.epl.ast.StarStep;
import dev.weir.epl.ast.Step;
import dev.weir.epl.ast.StringLiteral;
import dev.weir.epl.ast.Subselect;
import dev.weir.epl.ast.TimePeriod;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.syntax.TimeUnit;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;

/**
 * Names a column that has no alias, exactly as Esper does: {@code price*qty}, {@code count(*)}. Programs read columns
 * by these names, so the quirks are kept, such as {@code a-(b-c)} losing its parentheses.
 */
final class ColumnNames {
    private enum Level {
        CASE,
        OR,
        AND,
        BITWISE,
        NOT,
        EQUALITY,
        RELATION,
        CONCAT,
        SUM,
        PRODUCT,
        PRIMARY
    }

    private static final Set<String> LOWER_CASE = new HashSet<>(Catalog.names(Catalog.Kind.AGGREGATE));

    static {
        LOWER_CASE.addAll(Catalog.names(Catalog.Kind.FUNCTION));
    }

    private ColumnNames() {}

    static String of(Expression written) {
        return switch (Expressions.bare(written)) {
            case NumberLiteral number ->
                String.valueOf(Literals.number(number, false).value());
            case StringLiteral string -> '"' + Literals.unquote(string.getText()) + '"';
            case BooleanLiteral flag -> String.valueOf(flag.isValue());
            case NullLiteral literal -> "null";
            case Star star -> "*";
            case Placeholder placeholder -> "?";
            case Name name -> name(name);
            case Chain chain ->
                of(chain.getHead())
                        + chain.getSteps().stream().map(ColumnNames::step).collect(Collectors.joining());
            case Disjunction or -> join(or.getOperands(), " or ", Level.OR);
            case Conjunction and -> join(and.getOperands(), " and ", Level.AND);
            case Negation not -> "not " + inside(Level.NOT, not.getOperand());
            case Comparison comparison -> comparison(comparison);
            case InTest in -> in(in);
            case BetweenTest between ->
                between(between.getValue(), between.isNegated(), between.getLow(), between.getHigh());
            case LikeTest like ->
                inside(Level.RELATION, like.getValue()) + (like.isNegated() ? " not " : " ") + like.getOperator() + " "
                        + inside(Level.RELATION, like.getPattern())
                        + (like.getEscape() == null ? "" : " escape " + of(like.getEscape()));
            case Operation operation ->
                IntStream.range(0, operation.getOperands().size())
                        .mapToObj(i -> (i == 0 ? "" : operation.getOperators().get(i - 1))
                                + inside(
                                        level(operation),
                                        operation.getOperands().get(i)))
                        .collect(Collectors.joining());
            case Signed signed ->
                signed.getSign().equals("+")
                        ? of(signed.getOperand())
                        : (signed.getOperand() instanceof NumberLiteral ? "-" : "-1*")
                                + inside(Level.PRODUCT, signed.getOperand());
            case TimePeriod period ->
                IntStream.range(0, period.getUnits().size())
                        .mapToObj(i -> of(period.getAmounts().get(i)) + " "
                                + TimeUnit.named(period.getUnits().get(i)))
                        .collect(Collectors.joining(" "));
            case CaseWhen choice -> caseWhen(choice);
            case ArrayLiteral array -> "{" + list(array.getItems()) + "}";
            case Parentheses tuple -> "(" + list(tuple.getItems()) + ")";
            case NewStruct struct ->
                struct.getFields().stream()
                        .map(field ->
                                of(field.getTarget()) + (field.getValue() == null ? "" : "=" + of(field.getValue())))
                        .collect(Collectors.joining(",", "new{", "}"));
            case NewObject object ->
                "new " + object.getType()
                        + (object.getArguments() != null
                                ? arguments(object.getArguments())
                                : object.getSize() != null
                                        ? "[" + of(object.getSize()) + "]"
                                        : "[] {" + list(object.getItems()) + "}");
            case Subselect subquery -> subquery(subquery.getQuery());
            default -> "?";
        };
    }

    private static Level level(Expression node) {
        return switch (Expressions.bare(node)) {
            case CaseWhen choice -> Level.CASE;
            case Name call when isAggregate(call) -> Level.CASE;
            case Disjunction or -> Level.OR;
            case Conjunction and -> Level.AND;
            case Negation not -> Level.NOT;
            case Comparison comparison -> comparison.getOperator().matches("[<>]=?") ? Level.RELATION : Level.EQUALITY;
            case InTest in -> Level.RELATION;
            case BetweenTest between -> Level.RELATION;
            case LikeTest like -> Level.RELATION;
            case Operation operation ->
                switch (operation.getOperators().getFirst()) {
                    case "||" -> Level.CONCAT;
                    case "+", "-" -> Level.SUM;
                    case "*", "/", "%" -> Level.PRODUCT;
                    default -> Level.BITWISE;
                };
            default -> Level.PRIMARY;
        };
    }

    private static boolean isAggregate(Name call) {
        return call.getArguments() != null
                && Catalog.find(Catalog.Kind.AGGREGATE, call.getName()).isPresent()
                && !(call.getName().matches("(?i)min|max")
                        && call.getArguments().getItems().stream()
                                        .filter(item -> item.getSecond() == null)
                                        .count()
                                > 1);
    }

    private static String inside(Level outer, Expression node) {
        return level(node).compareTo(outer) < 0 ? "(" + of(node) + ")" : of(node);
    }

    private static String join(List<Expression> nodes, String separator, Level outer) {
        return nodes.stream().map(node -> inside(outer, node)).collect(Collectors.joining(separator));
    }

    private static String list(List<Expression> nodes) {
        return join(nodes, ",", Level.CASE);
    }

    private static String name(Name node) {
        String name = node.getName().toLowerCase(Locale.ROOT);
        Arguments arguments = node.getArguments();
        if (arguments == null) {
            return name.equals("current_timestamp") ? name + "()" : node.getName();
        }
        if (arguments.getQuery() != null) {
            return numbered(arguments.getQuery());
        }
        List<Argument> items = arguments.getItems();
        if ((name.equals("prev") || name.equals("prevtail")) && items.size() == 1) {
            return name + (name.equals("prev") ? "(1," : "(0,") + argument(items.getFirst()) + ")";
        }
        if (name.equals("prev") && items.size() == 2 && items.get(1).getValue() instanceof NumberLiteral) {
            return "prev(" + argument(items.get(1)) + "," + argument(items.get(0)) + ")";
        }
        if (name.equals("leaving") && items.isEmpty()) {
            return "leaving(*)";
        }
        return LOWER_CASE.contains(name)
                ? name.replaceFirst("^f?(min|max)(ever)?$", "$1") + arguments(arguments)
                : member(node.getName(), arguments);
    }

    /** A mapped property keeps its single quotes, but a method's argument does not. */
    private static String member(String name, Arguments arguments) {
        Expression key = arguments.getItems().size() == 1
                ? arguments.getItems().getFirst().getValue()
                : null;
        return key instanceof StringLiteral text && (arguments.eContainer() instanceof Name || !isMethod(name))
                ? name + "('" + Literals.unquote(text.getText()) + "')"
                : name + arguments(arguments);
    }

    private static boolean isMethod(String name) {
        return Catalog.find(Catalog.Kind.METHOD, name).isPresent()
                || Stream.of(String.class, Map.class, Integer.class, Long.class, Double.class, Boolean.class)
                        .flatMap(type -> Arrays.stream(type.getMethods()))
                        .anyMatch(method -> method.getName().equals(name));
    }

    private static String step(Step step) {
        return switch (step) {
            case MemberStep member ->
                "."
                        + (member.getArguments() == null
                                ? member.getName()
                                : member(member.getName(), member.getArguments()));
            case IndexStep index -> "[" + list(index.getIndexes()) + "]";
            case StarStep star -> ".*";
            default -> "?";
        };
    }

    static String arguments(Arguments node) {
        return node.getItems().stream()
                .map(ColumnNames::argument)
                .collect(Collectors.joining(",", node.isDistinct() ? "(distinct " : "(", ")"));
    }

    private static String argument(Argument node) {
        return node.getLambda() != null
                ? ""
                : of(node.getValue())
                        + (node.getSecond() == null ? "" : ":" + of(node.getSecond()))
                        + (node.getType() == null
                                ? ""
                                : "," + node.getType().getName()
                                        + "[]"
                                                .repeat(node.getType()
                                                        .getDimensions()
                                                        .size()))
                        + (node.isDescending() ? " desc" : "");
    }

    private static String comparison(Comparison node) {
        String operator = switch (node.getOperator()) {
            case "is" -> node.isNegated() ? " is not " : " is ";
            case "<>" -> "!=";
            default -> node.getOperator();
        };
        String left = inside(level(node), node.getLeft()) + operator;
        if (node.getRight() instanceof Name call && Conditions.isQuantifier(call)) {
            return call.getArguments().getQuery() != null
                    ? subquery(call.getArguments().getQuery())
                    : left + (call.getName().equalsIgnoreCase("all") ? "all" : "any") + arguments(call.getArguments());
        }
        return left + inside(level(node), node.getRight());
    }

    private static String in(InTest node) {
        if (node.getQuery() != null) {
            return subquery(node.getQuery());
        }
        String value = inside(Level.RELATION, node.getValue());
        if (node.getHigh() == null) {
            return value + (node.isNegated() ? " not in (" : " in (") + list(node.getItems()) + ")";
        }
        return (node.getOpen() + node.getClose()).equals("[]")
                ? between(node.getValue(), node.isNegated(), node.getItems().getFirst(), node.getHigh())
                : value + " in " + node.getOpen() + of(node.getItems().getFirst()) + ":" + of(node.getHigh())
                        + node.getClose();
    }

    private static String between(Expression value, boolean negated, Expression low, Expression high) {
        return inside(Level.RELATION, value) + (negated ? " not" : "") + " between "
                + join(List.of(low, high), " and ", Level.RELATION);
    }

    private static String caseWhen(CaseWhen node) {
        return "case" + (node.getValue() == null ? "" : " " + of(node.getValue()))
                + node.getBranches().stream()
                        .map(branch -> " when " + of(branch.getCondition()) + " then " + of(branch.getResult()))
                        .collect(Collectors.joining())
                + (node.getOtherwise() == null ? "" : " else " + of(node.getOtherwise())) + " end";
    }

    private static String subquery(SelectQuery query) {
        SelectItem first = query.getItems().getFirst();
        return first.getValue() instanceof Star
                ? numbered(query)
                : first.getName() != null ? first.getName() : of(first.getValue());
    }

    private static String numbered(SelectQuery query) {
        int offset = Nodes.range(query).offset();
        return "subselect_"
                + EcoreUtil2.getAllContentsOfType(EcoreUtil.getRootContainer(query), SelectQuery.class).stream()
                        .filter(other -> EcoreUtil2.getContainerOfType(other, Expression.class) != null
                                && Nodes.range(other).offset() <= offset)
                        .count();
    }
}

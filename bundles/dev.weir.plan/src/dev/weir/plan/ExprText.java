package dev.weir.plan;

import dev.weir.api.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a plan's expressions much as they would be written in EPL. */
public final class ExprText {
    private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");
    private static final List<String> COMPARISONS = List.of("=", "!=", "<", "<=", ">", ">=", "is", "is not");

    private final List<AggregateCall> aggregates;
    private final boolean qualify;
    private final Map<Integer, String> aliases;
    private final Function<Expr, @Nullable String> replacement;

    /**
     * @param aggregates what {@link Expr.Aggregate} refers to
     * @param qualify whether a property is written with its event type's name
     */
    public ExprText(List<AggregateCall> aggregates, boolean qualify) {
        this(aggregates, qualify, Map.of(), part -> null);
    }

    private ExprText(
            List<AggregateCall> aggregates,
            boolean qualify,
            Map<Integer, String> aliases,
            Function<Expr, @Nullable String> replacement) {
        this.aliases = aliases;
        this.aggregates = aggregates;
        this.qualify = qualify;
        this.replacement = replacement;
    }

    public static ExprText forStatement(Statement statement) {
        List<AggregateCall> aggregates = Nodes.find(statement.body(), Selection.class).stream()
                .findFirst()
                .map(Selection::aggregates)
                .orElse(List.of());
        List<Source> sources = Nodes.find(statement, Source.class);
        return new ExprText(aggregates, sources.size() > 1, neededAliases(sources, statement), part -> null);
    }

    /** An event goes by its type's name, unless the statement reads that type more than once. */
    private static Map<Integer, String> neededAliases(List<Source> sources, Statement statement) {
        Map<Integer, String> needed = new HashMap<>();
        for (Source source : sources) {
            if (statement.aliases().get(source.slot()) instanceof String alias
                    && sources.stream()
                            .anyMatch(other -> other.slot() != source.slot()
                                    && other.type().equals(source.type()))) {
                needed.put(source.slot(), alias);
            }
        }
        return needed;
    }

    /** One for a subquery of the same statement. */
    ExprText inside(Subquery subquery) {
        return new ExprText(subquery.aggregates(), true, aliases, replacement);
    }

    /** What the event in a slot is called. */
    String name(int slot, Type type) {
        return aliases.getOrDefault(slot, type.toString());
    }

    /** The name of a slot whose type does not tell it from another; otherwise null. */
    @Nullable
    String alias(int slot) {
        return aliases.get(slot);
    }

    /** One that writes the given text for each part that has one. */
    public ExprText replacing(Function<Expr, @Nullable String> textOfPart) {
        return new ExprText(aggregates, qualify, aliases, textOfPart);
    }

    public String of(Expr expr) {
        String replaced = replacement.apply(expr);
        return replaced != null ? replaced : spell(expr);
    }

    private String spell(Expr expr) {
        return switch (expr) {
            case Expr.Constant constant ->
                constant.value() instanceof String text ? "'" + text + "'" : String.valueOf(constant.value());
            case Expr.Slot slot -> name(slot.slot(), slot.type());
            case Expr.Field field -> field(field);
            case Expr.Variable variable -> variable.name();
            case Expr.Arithmetic sum ->
                operand(sum.left()) + " " + ARITHMETIC.get(sum.operator().ordinal()) + " " + operand(sum.right());
            case Expr.Comparison test ->
                of(test.left()) + " " + COMPARISONS.get(test.operator().ordinal()) + " " + of(test.right());
            case Expr.And and -> junction(and.operands(), " and ");
            case Expr.Or or -> junction(or.operands(), " or ");
            case Expr.Not not -> "not " + operand(not.operand());
            case Expr.Range range ->
                of(range.value()) + (range.negated() ? " not in " : " in ") + (range.lowIncluded() ? "[" : "(")
                        + of(range.low()) + ":" + of(range.high()) + (range.highIncluded() ? "]" : ")");
            case Expr.Quantified any ->
                of(any.value()) + " " + COMPARISONS.get(any.operator().ordinal()) + (any.all() ? " all (" : " any (")
                        + list(any.candidates()) + ")";
            case Expr.Case choice ->
                choice.branches().stream()
                        .map(branch -> "when " + of(branch.condition()) + " then " + of(branch.value()))
                        .collect(Collectors.joining(" ", "case ", " else " + of(choice.otherwise()) + " end"));
            case Expr.Convert convert -> of(convert.value());
            case Expr.Call call -> word(call.function()) + "(" + list(call.arguments()) + ")";
            case Expr.JavaCall call ->
                (call.receiver() == null
                                ? call.owner().substring(call.owner().lastIndexOf('.') + 1)
                                : operand(call.receiver()))
                        + "." + call.name() + "(" + list(call.arguments()) + ")";
            case Expr.NewRow row -> "{" + list(row.values()) + "}";
            case Expr.Aggregate aggregate ->
                aggregate.index() < aggregates.size() ? of(aggregates.get(aggregate.index())) : "aggregate";
            case Expr.Fold fold -> of(fold.call());
            case Expr.Each each -> "each(" + of(each.array()) + ", " + of(each.value()) + ")";
            case Expr.Reduce reduce -> "reduce(" + list(List.of(reduce.array(), reduce.initial(), reduce.step())) + ")";
            case Expr.Previous previous -> previous(previous);
            case Expr.SubqueryResult subquery ->
                (subquery.kind() == Expr.SubqueryResult.Kind.EXISTS ? "exists " : "") + "subquery "
                        + (subquery.index() + 1);
            case Expr.TableRow row -> row.type() + "[" + list(row.keys()) + "]";
        };
    }

    /** A call of a project's own aggregate or window. A record of several arguments is shown as they were written. */
    String of(Extension extension, Expr value) {
        List<Expr> arguments = new ArrayList<>(
                value instanceof Expr.JavaCall record && "<init>".equals(record.name())
                        ? record.arguments()
                        : List.of(value));
        arguments.addAll(extension.settings());
        return extension.name() + "(" + list(arguments) + ")";
    }

    public String of(AggregateCall call) {
        if (call.extension() != null) {
            return of(call.extension(), call.arguments().getFirst());
        }
        return word(call.kind()) + "(" + (call.distinct() ? "distinct " : "")
                + (call.arguments().isEmpty() ? "*" : list(call.arguments()))
                + (call.filter() == null ? "" : ", filter: " + of(call.filter())) + ")";
    }

    public String of(Period period) {
        String months = period.months() == null ? "" : of(period.months()) + " months ";
        if (period.millis() instanceof Expr.Constant constant
                && constant.value() instanceof Long ms
                && ms % 1000 == 0) {
            long seconds = ms / 1000;
            return months
                    + (seconds % 60 != 0 || seconds == 0
                            ? seconds + " sec"
                            : seconds % 3600 != 0 ? seconds / 60 + " min" : seconds / 3600 + " hour");
        }
        return months + operand(period.millis()) + " msec";
    }

    public String list(List<Expr> items) {
        return items.stream().map(this::of).collect(Collectors.joining(", "));
    }

    public String order(List<SortKey> keys) {
        return keys.stream()
                .map(key -> of(key.value()) + (key.descending() ? " desc" : ""))
                .collect(Collectors.joining(", "));
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private String field(Expr.Field field) {
        String name = field.property().name();
        return field.event() instanceof Expr.Slot && !qualify ? name : of(field.event()) + "." + name;
    }

    private String previous(Expr.Previous previous) {
        return switch (previous.kind()) {
            case PREV, PRIOR -> word(previous.kind()) + "(" + of(previous.index()) + ", " + of(previous.value()) + ")";
            case TAIL -> "prevtail(" + of(previous.index()) + ", " + of(previous.value()) + ")";
            case COUNT, WINDOW -> "prev" + word(previous.kind()) + "(" + of(previous.value()) + ")";
            case PERC, TREND -> word(previous.kind()) + "(" + of(previous.value()) + ")";
        };
    }

    private String junction(List<Expr> operands, String word) {
        return operands.stream()
                .map(operand -> operand instanceof Expr.Or ? operand(operand) : of(operand))
                .collect(Collectors.joining(word));
    }

    private String operand(Expr expr) {
        Expr shown = expr instanceof Expr.Convert convert ? convert.value() : expr;
        return shown instanceof Expr.Arithmetic || shown instanceof Expr.Condition ? "(" + of(shown) + ")" : of(shown);
    }
}

package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.ColumnDeclaration;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.catalog.Catalog;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Expr;
import dev.weir.plan.library.CountMinSketch;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A table's {@code countMinSketch} column, the {@code countMinSketchAdd} that feeds it, and the methods that read it. */
final class Sketches {
    private static final Type TYPE = new JavaType(CountMinSketch.class.getName());
    private static final double DEFAULT_ERROR = 0.0001;
    private static final double DEFAULT_CONFIDENCE = 0.99;
    private static final double LEAST_ERROR = 0.000001;
    private static final double MOST_CONFIDENCE = 0.999999;
    private static final int MAX_TOP = 10_000;

    private Sketches() {}

    static AggregateCall column(Call call, Scope scope) {
        if (!(call.owner().eContainer() instanceof ColumnDeclaration)) {
            throw misplaced(call, "Declare it as a table's column, as in create table Words (seen countMinSketch()).");
        }
        double error = DEFAULT_ERROR;
        double confidence = DEFAULT_CONFIDENCE;
        int top = 0;
        for (Argument setting : call.arguments()) {
            Expression value = setting.getSecond();
            switch (value == null ? "" : key(setting.getValue(), scope)) {
                case "epsOfTotalCount" -> error = number(value, LEAST_ERROR, 1, scope);
                case "confidence" -> confidence = number(value, 0.5, MOST_CONFIDENCE, scope);
                case "topk" -> top = (int) number(value, 0, MAX_TOP, scope);
                case "seed" -> Expressions.number(value, scope);
                default ->
                    throw call.wrong(setting, "knows only the settings epsOfTotalCount, confidence, topk and seed");
            }
        }
        int width = (int) Math.ceil(2 / error);
        int depth = (int) Math.ceil(-Math.log(1 - confidence) / Math.log(2));
        return sketch(Terms.nothing(Scalar.STRING), width, depth, top);
    }

    /** The column's own sizes are the ones that count. */
    static AggregateCall feed(Call call, @Nullable Expr filter, Scope scope) {
        if (!(call.owner().eContainer() instanceof SelectItem item
                && item.eContainer() instanceof SelectQuery query
                && query.getIntoTable() != null)) {
            throw misplaced(call, "Select it with 'into table', under the name of a countMinSketch() column.");
        }
        Expr text = Expressions.as(Scalar.STRING, call.takes(1, 1).value(0), scope);
        return sketch(filter == null ? text : Terms.choose(filter, text, Terms.nothing(Scalar.STRING)), 1, 1, 0);
    }

    /** Null if this is not a method of a sketch. */
    static @Nullable Expr call(Expr sketch, MemberStep step, Scope scope) {
        Catalog.Entry entry = Catalog.find(Catalog.Kind.METHOD, step.getName())
                .filter(found -> found.namespace().equals("sketch"))
                .orElse(null);
        if (entry == null || !sketch.type().equals(TYPE)) {
            return null;
        }
        scope.state().use(step, "name", Symbol.builtIn(Symbol.Kind.FUNCTION, entry.name()));
        Call call = Call.of(step, entry.name(), step.getArguments(), scope, Catalog.Kind.METHOD);
        if (entry.name().equals("countMinSketchFrequency")) {
            return library(
                    "frequency",
                    Scalar.LONG,
                    sketch,
                    Expressions.as(Scalar.STRING, call.takes(1, 1).value(0), scope));
        }
        Type entries = new ArrayType(new JavaType(CountMinSketch.Frequent.class.getName()));
        Lambdas top = new Lambdas(call.takes(0, 0), library("mostFrequent", entries, sketch), scope);
        Map<String, Expr> columns = new LinkedHashMap<>();
        columns.put("value", library("valueOf", Scalar.STRING, top.item()));
        columns.put("frequency", library("frequencyOf", Scalar.LONG, top.item()));
        return top.each(Terms.row(Terms.ANONYMOUS, columns));
    }

    private static AggregateCall sketch(Expr text, int width, int depth, int top) {
        List<Expr> arguments = List.of(text, Expr.Constant.of(width), Expr.Constant.of(depth), Expr.Constant.of(top));
        return new AggregateCall(AggregateCall.Kind.COUNT_MIN_SKETCH, arguments, false, null, List.of(), TYPE);
    }

    /** The settings are JSON, whose keys may be in quotes. */
    private static String key(Expression node, Scope scope) {
        return Expressions.word(node) instanceof String word ? word : Expressions.constantText(node, scope);
    }

    private static double number(Expression node, double least, double most, Scope scope) {
        Number value = Terms.number(Expressions.number(node, scope));
        if (value == null || !(value.doubleValue() >= least && value.doubleValue() <= most)) {
            throw Rejection.of(
                    node,
                    EplCode.OUT_OF_RANGE,
                    "This must be a constant from " + plain(least) + " to " + plain(most) + ".");
        }
        return value.doubleValue();
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static Rejection misplaced(Call call, String wayOut) {
        return Rejection.ofName(call.owner(), EplCode.MISPLACED_AGGREGATE, "A sketch lives in a table. " + wayOut);
    }

    private static Expr library(String name, Type type, Expr... arguments) {
        return Terms.callStatic(CountMinSketch.class, name, type, arguments);
    }
}

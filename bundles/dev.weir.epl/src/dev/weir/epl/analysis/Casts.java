package dev.weir.epl.analysis;

import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.TypeName;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import java.util.Locale;
import java.util.Map;

/** {@code cast(x, type)}, {@code cast(x as type)} and their {@code dateformat:}. */
final class Casts {
    private static final Map<String, String> DATE_CLASSES = Map.of(
            "date", "java.util.Date",
            "calendar", "java.util.Calendar",
            "localdate", "java.time.LocalDate",
            "localtime", "java.time.LocalTime",
            "localdatetime", "java.time.LocalDateTime",
            "zoneddatetime", "java.time.ZonedDateTime");

    private Casts() {}

    static Expr of(Call written, Scope scope) {
        Expression format = written.labelled("dateformat");
        Call call = written.without("dateformat");
        TypeName after = call.size() == 1 ? call.arguments().getFirst().getType() : null;
        Expression node = after != null
                ? call.arguments().getFirst().getValue()
                : call.takes(2, 2).value(0);
        String word = after != null ? after.getName() : Expressions.word(call.value(1));
        String dateClass = word == null ? null : DATE_CLASSES.get(word.toLowerCase(Locale.ROOT));
        Type type = dateClass != null
                ? new JavaType(dateClass)
                : after != null ? TypeNames.of(after, scope) : TypeNames.written(call.value(1), scope);
        if (format != null) {
            if (type != Scalar.LONG
                    && !(type instanceof JavaType java && DATE_CLASSES.containsValue(java.className()))) {
                throw call.wrong(format, "with a date format gives a long, a date, a calendar or a java.time value");
            }
            return Terms.call(
                    Builtin.PARSE_DATE,
                    type,
                    Expressions.as(Scalar.STRING, node, scope),
                    TimeMethods.format(format, scope));
        }
        return convert(Expressions.of(node, scope, type), type, node, scope);
    }

    private static Expr convert(Expr value, Type type, Expression node, Scope scope) {
        Type from = value.type();
        String text = Terms.string(value);
        if (text != null && type instanceof Scalar scalar && scalar != Scalar.OBJECT) {
            Expr parsed = Conversions.parse(text, scalar);
            if (parsed == null) {
                throw Rejection.of(
                        node,
                        EplCode.INVALID_LITERAL,
                        "'" + text + "' is not " + Expressions.describe(type) + ". Correct the text.");
            }
            return parsed;
        }
        if (Conversions.isNumber(from) && type == Scalar.BOOLEAN) {
            return Terms.nothing(type);
        }
        boolean possible = from == Scalar.OBJECT
                || type == Scalar.STRING
                || Expressions.fits(from, type, scope)
                || Expressions.fits(type, from, scope)
                || from == Scalar.STRING && type instanceof Scalar
                || Conversions.isNumber(from) && Conversions.isNumber(type)
                || from instanceof JavaType && type instanceof JavaType;
        if (!possible || type == Scalar.NULL) {
            throw Rejection.of(
                    node,
                    EplCode.TYPE_MISMATCH,
                    "Cannot cast " + Expressions.describe(from) + " to " + Expressions.describe(type)
                            + (from == Scalar.STRING
                                    ? ". For a date, add dateformat: 'yyyy-MM-dd'."
                                    : ". Use 'case' to say what each value becomes."));
        }
        return Conversions.convert(value, type);
    }
}

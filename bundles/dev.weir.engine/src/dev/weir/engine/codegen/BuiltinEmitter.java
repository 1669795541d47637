package dev.weir.engine.codegen;

import dev.weir.engine.eval.Dates;
import dev.weir.engine.eval.Dynamic;
import dev.weir.engine.eval.Environment;
import dev.weir.engine.eval.Like;
import dev.weir.engine.eval.Regexp;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Writes the calls of {@link Builtin} functions. */
record BuiltinEmitter(Code code) {
    Local emit(Expr.Call call, Label ifNull) {
        List<Expr> arguments = call.arguments();
        return switch (call.function()) {
            case CONCAT -> concat(arguments, ifNull);
            case COALESCE -> coalesce(call, ifNull);
            case MIN -> extreme(arguments, Expr.Comparison.Operator.GREATER_OR_EQUAL, ifNull);
            case MAX -> extreme(arguments, Expr.Comparison.Operator.LESS_OR_EQUAL, ifNull);
            case ARRAY -> new ValueEmitter(code).array(arguments);
            case CURRENT_TIMESTAMP -> {
                code.loadFrameField("environment", Environment.class);
                code.call(Environment.class, "nowMs", 0);
                yield code.store(Storage.LONG);
            }
            case ZONE -> {
                code.loadConstant(code.compiler.zone(), Storage.REFERENCE);
                yield code.store(Storage.REFERENCE);
            }
            case ISTREAM -> {
                code.loadFrameField("inserting", boolean.class);
                yield code.store(Storage.BOOLEAN);
            }
            case LIKE -> invoke(null, Like.class, "matches", call, ifNull);
            case REGEXP -> invoke(new Regexp(), Regexp.class, "matches", call, ifNull);
            case PARSE_DATE -> invoke(new Dates(call.type(), code.compiler.zone()), Dates.class, "parse", call, ifNull);
            case ELEMENT -> invoke(null, Dynamic.class, "element", call, ifNull);
            case SIZE -> invoke(null, Dynamic.class, "size", call, ifNull);
            case TYPE_OF -> invoke(null, Dynamic.class, "typeOf", call, ifNull);
            case EVENT_IDENTITY_EQUALS -> invoke(null, Dynamic.class, "isSameEvent", call, ifNull);
            case PROPERTY -> property(call, ifNull);
            case HAS_PROPERTY -> hasProperty(arguments);
            case INSTANCE_OF -> instanceOf(arguments);
        };
    }

    private Local invoke(@Nullable Object receiver, Class<?> owner, String method, Expr.Call call, Label ifNull) {
        List<Local> arguments = code.values(call.arguments(), ifNull);
        Method target = EngineMethods.find(owner, method, arguments.size());
        if (receiver != null) {
            code.loadConstant(receiver, owner);
        }
        for (int i = 0; i < arguments.size(); i++) {
            if (target.getParameterTypes()[i].isPrimitive()) {
                code.load(arguments.get(i));
            } else {
                code.loadBoxed(arguments.get(i));
            }
        }
        code.call(owner, method, arguments.size());
        Storage result = Storage.of(call.type());
        return target.getReturnType().isPrimitive() ? code.store(result) : code.storeNullable(result, ifNull);
    }

    private Local concat(List<Expr> arguments, Label ifNull) {
        List<Local> parts = code.values(arguments, ifNull);
        code.load(parts.getFirst());
        for (Local part : parts.subList(1, parts.size())) {
            code.load(part);
            code.call(String.class, "concat", 1);
        }
        return code.store(Storage.STRING);
    }

    private Local coalesce(Expr.Call call, Label ifNull) {
        Local result = code.newLocal(Storage.of(call.type()));
        Label done = new Label();
        for (Expr argument : call.arguments()) {
            Label next = new Label();
            code.load(code.value(argument, next));
            code.storeInto(result);
            code.jump(done);
            code.mark(next);
        }
        code.jump(ifNull);
        code.mark(done);
        return result;
    }

    private Local extreme(List<Expr> arguments, Expr.Comparison.Operator noBetter, Label ifNull) {
        List<Local> values = code.values(arguments, ifNull);
        code.load(values.getFirst());
        Local best = code.store(values.getFirst().storage());
        for (Local value : values.subList(1, values.size())) {
            Label keep = new Label();
            new ConditionEmitter(code).jumpIf(value, noBetter, best, keep);
            code.load(value);
            code.storeInto(best);
            code.mark(keep);
        }
        return best;
    }

    private Local property(Expr.Call call, Label ifNull) {
        code.values(call.arguments(), ifNull).forEach(code::loadBoxed);
        code.loadConstant(code.compiler.factories(), RowFactories.class);
        code.call(Dynamic.class, "property", 3);
        return new ValueEmitter(code).convert(code.storeNullable(Storage.REFERENCE, ifNull), call.type(), ifNull);
    }

    private Local hasProperty(List<Expr> arguments) {
        Local owner = code.boxedOrNull(arguments.get(0));
        Local name = code.boxedOrNull(arguments.get(1));
        code.load(owner);
        code.loadAs(name, "java/lang/String");
        code.loadConstant(code.compiler.factories(), RowFactories.class);
        code.call(Dynamic.class, "hasProperty", 3);
        return code.store(Storage.BOOLEAN);
    }

    private Local instanceOf(List<Expr> arguments) {
        List<Class<?>> classes = new ArrayList<>();
        for (Expr name : arguments.subList(1, arguments.size())) {
            classes.add(code.compiler.factories().load(String.valueOf(((Expr.Constant) name).value())));
        }
        code.load(code.boxedOrNull(arguments.getFirst()));
        code.loadConstant(classes, List.class);
        code.call(Dynamic.class, "isInstance", 2);
        return code.store(Storage.BOOLEAN);
    }
}

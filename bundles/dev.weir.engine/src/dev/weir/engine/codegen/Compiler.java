package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.engine.RuleException;
import dev.weir.engine.aggregate.Aggregators;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Hasher;
import dev.weir.engine.eval.History;
import dev.weir.engine.eval.Ordering;
import dev.weir.engine.eval.Projection;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.RowRing;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Assignment;
import dev.weir.plan.Expr;
import dev.weir.plan.SortKey;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodTooLargeException;

/**
 * Compiles one statement's expressions to bytecode. It remembers each result by the identity of the plan node, so an
 * operator can ask again for every partition or group that it starts.
 */
public final class Compiler {
    private final RowFactories factories;
    private final ShapeLoader shapes;
    private final ZoneId zone;
    private final Map<String, Map<Object, Object>> memos = new HashMap<>(4);
    private boolean historiesAreRings;

    public Compiler(RowFactories factories, ShapeLoader shapes, ZoneId zone) {
        this.factories = factories;
        this.shapes = shapes;
        this.zone = zone;
    }

    /** What {@code make} gave when first asked for this purpose and this very node. */
    @SuppressWarnings("unchecked") // Each purpose has one type of result.
    public <T> T once(String purpose, Object node, Supplier<T> make) {
        Map<Object, Object> memo = memos.computeIfAbsent(purpose, key -> new IdentityHashMap<>(2));
        Object known = memo.get(node);
        if (known == null) {
            known = make.get();
            memo.put(node, known);
        }
        return (T) known;
    }

    public RowFactory rows(EventType type) {
        return once("rows", type, () -> factories.of(type));
    }

    public RowFactories factories() {
        return factories;
    }

    /** Promises that each {@link History} of this statement is a {@link RowRing}, whose words can be read in place. */
    public void assumeRings() {
        historiesAreRings = true;
    }

    boolean historiesAreRings() {
        return historiesAreRings;
    }

    public ZoneId zone() {
        return zone;
    }

    public Evaluator value(Expr expr) {
        return once("value", expr, () -> switch (expr) {
            case Expr.Constant constant -> {
                Object value = valueOf(constant);
                yield frame -> value;
            }
            case Expr.Slot slot -> frame -> frame.slots[slot.slot()];
            default -> evaluator(code -> code.boxedOrNull(expr));
        });
    }

    /** For an expression that is asked about now and then and may be made up on the spot, so it is known by value. */
    public Evaluator interim(Expr expr) {
        Map<Expr, Evaluator> known = once("interim", this, HashMap::new);
        return known.computeIfAbsent(expr, this::value);
    }

    /** Gives a hash key, which is never null. */
    public Evaluator key(List<Expr> values) {
        if (values.isEmpty()) {
            return frame -> Key.NONE;
        }
        return once("key", values, () -> evaluator(code -> new KeyEmitter(code).key(values)));
    }

    public Hasher hasher(List<Expr> values) {
        return once(
                "hasher", values, () -> generate(Hasher.class, "hash", 1, code -> new KeyEmitter(code).hash(values)));
    }

    /** Gives an array for an {@link Ordering}. */
    public Evaluator sortKeys(List<SortKey> keys) {
        return once(
                "sortKeys",
                keys,
                () -> evaluator(code -> new ValueEmitter(code)
                        .array(keys.stream().map(SortKey::value).toList())));
    }

    /** @param condition null stands for true */
    public Condition condition(@Nullable Expr condition) {
        if (condition == null) {
            return Condition.ALWAYS;
        }
        return once(
                "condition",
                condition,
                () -> generate(Condition.class, "test", 1, code -> code.returnWhether(condition)));
    }

    public Projection projection(Expr.NewRow row) {
        return once(
                "projection",
                row,
                () -> generate(Projection.class, "write", 2, code -> {
                    new RowEmitter(code).fill(row, new Local(2, Storage.REFERENCE));
                    code.out.visitInsn(RETURN);
                }));
    }

    /** Sets one column of a row of this type. A primitive is not boxed on the way. */
    public Projection assignment(EventType type, Assignment.ToColumn assignment) {
        int column = assignment.column();
        Storage storage = rows(type).layout().storage(column);
        if (!storage.isPrimitive() || storage != Storage.of(assignment.value().type())) {
            Evaluator value = value(assignment.value());
            return (frame, row) -> row.setExact(column, value.get(frame));
        }
        return once(
                "assignment",
                assignment,
                () -> generate(Projection.class, "write", 2, code -> {
                    new RowEmitter(code).assign(type, column, assignment.value(), new Local(2, Storage.REFERENCE));
                    code.out.visitInsn(RETURN);
                }));
    }

    public Accumulator accumulator(List<AggregateCall> calls) {
        if (calls.isEmpty()) {
            return (frame, aggregates, sign) -> {};
        }
        return once(
                "accumulator",
                calls,
                () -> generate(Accumulator.class, "apply", 3, code -> {
                    new AggregateEmitter(code).feed(calls, new Local(3, Storage.INT));
                    code.out.visitInsn(RETURN);
                }));
    }

    /** Makes the empty aggregates of a new group. */
    public Supplier<Aggregator[]> aggregators(List<AggregateCall> calls) {
        return once("aggregators", calls, () -> {
            List<Supplier<Aggregator>> each =
                    calls.stream().map(call -> Aggregators.supplier(call, this)).toList();
            return () -> {
                Aggregator[] group = new Aggregator[each.size()];
                Arrays.setAll(group, i -> each.get(i).get());
                return group;
            };
        });
    }

    @Nullable
    Object valueOf(Expr.Constant constant) {
        Object value = constant.value();
        return value instanceof List<?> items && constant.type() instanceof ArrayType ? items.toArray() : value;
    }

    private Evaluator evaluator(Function<Code, Local> body) {
        return generate(Evaluator.class, "get", 1, code -> {
            code.load(body.apply(code));
            code.out.visitInsn(ARETURN);
        });
    }

    <T> T generate(Class<T> type, String method, int parameters, Consumer<Code> body) {
        Code code = new Code(this, EngineMethods.find(type, method, parameters));
        body.accept(code);
        try {
            return type.cast(shapes.instantiate(code.finish(), code.constants()));
        } catch (MethodTooLargeException e) {
            throw new RuleException(
                    "An expression or select clause is too large to compile. Split the statement with 'insert into'.",
                    e);
        }
    }
}

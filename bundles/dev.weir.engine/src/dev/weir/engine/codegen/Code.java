package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V21;

import dev.weir.api.Type;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.Expr;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * The one method of a generated class, while it is written. Constants do not go into the bytecode: they become fields,
 * so that expressions that differ only in them share a class.
 *
 * <p>The emitters keep one convention: an expression's value goes into a new {@link Local}, a null result is a jump to
 * a label, and the operand stack is empty at every jump. The JIT turns this into the code one would write by hand.
 */
final class Code {
    static final String CLASS = "dev/weir/generated/Shape";
    static final String FRAME = "dev/weir/engine/eval/Frame";
    static final String OBJECT = "Ljava/lang/Object;";

    final MethodVisitor out;
    final Compiler compiler;

    private final ClassWriter writer = new ClassWriter(0);
    private final List<Object> constants = new ArrayList<>();
    private final List<String> constantDescriptors = new ArrayList<>();
    private final Map<Integer, Local> slotOverrides = new HashMap<>();
    private int nextLocal;

    /** Null if all is in the frame. */
    @Nullable
    Arguments arguments;

    /** @param method the interface method to implement; its first parameter is the frame */
    Code(Compiler compiler, Method method) {
        this.compiler = compiler;
        writer.visit(V21, ACC_PUBLIC | ACC_FINAL | ACC_SUPER, CLASS, null, "java/lang/Object", new String[] {
            nameOf(method.getDeclaringClass())
        });
        out = writer.visitMethod(
                ACC_PUBLIC, method.getName(), org.objectweb.asm.Type.getMethodDescriptor(method), null, null);
        out.visitCode();
        nextLocal = 1 + method.getParameterCount();
    }

    static String nameOf(Class<?> type) {
        return org.objectweb.asm.Type.getInternalName(type);
    }

    Local value(Expr expr, Label ifNull) {
        return new ValueEmitter(this).emit(expr, ifNull);
    }

    List<Local> values(List<Expr> exprs, Label ifAnyIsNull) {
        return exprs.stream().map(expr -> value(expr, ifAnyIsNull)).toList();
    }

    void branch(Expr condition, Label ifTrue, Label ifFalse, Label ifNull) {
        new ConditionEmitter(this).emit(condition, ifTrue, ifFalse, ifNull);
    }

    /** Falls through if the condition is true. */
    void require(Expr condition, Label otherwise) {
        Label holds = new Label();
        branch(condition, holds, otherwise, otherwise);
        mark(holds);
    }

    void returnWhether(Expr condition) {
        Label fails = new Label();
        require(condition, fails);
        out.visitInsn(ICONST_1);
        out.visitInsn(IRETURN);
        mark(fails);
        out.visitInsn(ICONST_0);
        out.visitInsn(IRETURN);
    }

    /** The value as an object, which may be null. */
    Local boxedOrNull(Expr expr) {
        Local result = newLocal(Storage.REFERENCE);
        Label done = new Label();
        out.visitInsn(ACONST_NULL);
        storeInto(result);
        loadBoxed(value(expr, done));
        storeInto(result);
        mark(done);
        return result;
    }

    Local newLocal(Storage storage) {
        Local local = new Local(nextLocal, storage);
        nextLocal += storage.stackSize();
        return local;
    }

    /** Pops the stack into a new local. */
    Local store(Storage storage) {
        Local local = newLocal(storage);
        storeInto(local);
        return local;
    }

    /** Pops an object that may be null, and unboxes it. */
    Local storeNullable(Storage storage, Label ifNull) {
        Local object = store(Storage.REFERENCE);
        load(object);
        out.visitJumpInsn(IFNULL, ifNull);
        if (storage == Storage.REFERENCE) {
            return object;
        }
        load(object);
        storage.unbox(out);
        return store(storage);
    }

    /** Stands for the value of code that is never reached. */
    Local jumpToNull(Type type, Label ifNull) {
        jump(ifNull);
        Storage.of(type).pushZero(out);
        return store(Storage.of(type));
    }

    void storeInto(Local local) {
        out.visitVarInsn(local.storage().opcode(ISTORE), local.index());
    }

    void load(Local local) {
        out.visitVarInsn(local.storage().opcode(ILOAD), local.index());
    }

    void loadBoxed(Local local) {
        load(local);
        local.storage().box(out);
    }

    void loadAs(Local local, String className) {
        load(local);
        out.visitTypeInsn(CHECKCAST, className);
    }

    void loadFrame() {
        out.visitVarInsn(ALOAD, 1);
    }

    void loadFrameField(String field, Class<?> type) {
        loadFrame();
        out.visitFieldInsn(GETFIELD, FRAME, field, type.descriptorString());
    }

    void loadFrameItem(String field, Class<?> arrayType, int index) {
        loadFrameField(field, arrayType);
        out.visitLdcInsn(index);
        out.visitInsn(AALOAD);
    }

    void loadConstant(Object value, Storage storage) {
        loadConstant(value, storage.descriptor());
    }

    void loadConstant(Object value, Class<?> type) {
        loadConstant(value, type.descriptorString());
    }

    private void loadConstant(Object value, String descriptor) {
        out.visitVarInsn(ALOAD, 0);
        out.visitFieldInsn(GETFIELD, CLASS, "k" + constants.size(), descriptor);
        constants.add(value);
        constantDescriptors.add(descriptor);
    }

    /** Writes a call of code that may look for any row or aggregate in the frame. Its result stays on the stack. */
    void withAllInFrame(Runnable call) {
        if (arguments != null) {
            arguments.spill(this);
        }
        Map<Integer, Local> displaced = new HashMap<>();
        slotOverrides.forEach((slot, row) -> {
            loadFrameItem("slots", Object[].class, slot);
            displaced.put(slot, store(Storage.REFERENCE));
            storeIntoSlot(slot, row);
        });
        call.run();
        displaced.forEach(this::storeIntoSlot);
    }

    private void storeIntoSlot(int slot, Local row) {
        loadFrameField("slots", Object[].class);
        out.visitLdcInsn(slot);
        load(row);
        out.visitInsn(AASTORE);
    }

    /** Evaluates a separately compiled or hand-written expression. */
    Local evaluate(Evaluator evaluator, Type type, Label ifNull) {
        withAllInFrame(() -> {
            loadConstant(evaluator, Evaluator.class);
            loadFrame();
            call(Evaluator.class, "get", 1);
        });
        return storeNullable(Storage.of(type), ifNull);
    }

    /** Calls the engine's one public method of this name and number of parameters. */
    void call(Class<?> owner, String name, int parameters) {
        Method method = EngineMethods.find(owner, name, parameters);
        int instance = owner.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
        out.visitMethodInsn(
                Modifier.isStatic(method.getModifiers()) ? INVOKESTATIC : instance,
                nameOf(owner),
                name,
                org.objectweb.asm.Type.getMethodDescriptor(method),
                owner.isInterface());
    }

    void jump(Label target) {
        out.visitJumpInsn(GOTO, target);
    }

    void mark(Label label) {
        out.visitLabel(label);
    }

    /** Evaluates an expression as if the slot held this row. */
    Local valueWith(int slot, Local row, Expr expr, Label ifNull) {
        slotOverrides.put(slot, row);
        Local value = value(expr, ifNull);
        slotOverrides.remove(slot);
        return value;
    }

    @Nullable
    Local override(int slot) {
        return slotOverrides.get(slot);
    }

    Object[] constants() {
        return constants.toArray();
    }

    /** The class, without stack frames: {@link ShapeLoader} works those out only for a shape that it has not seen. */
    byte[] finish() {
        out.visitMaxs(0, nextLocal);
        out.visitEnd();
        MethodVisitor constructor = writer.visitMethod(ACC_PUBLIC, "<init>", "([" + OBJECT + ")V", null, null);
        constructor.visitCode();
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        for (int i = 0; i < constants.size(); i++) {
            String descriptor = constantDescriptors.get(i);
            writer.visitField(ACC_PRIVATE | ACC_FINAL, "k" + i, descriptor, null, null);
            constructor.visitVarInsn(ALOAD, 0);
            constructor.visitVarInsn(ALOAD, 1);
            constructor.visitLdcInsn(i);
            constructor.visitInsn(AALOAD);
            if (descriptor.length() == 1) {
                Storage.ofDescriptor(descriptor).unbox(constructor);
            } else {
                constructor.visitTypeInsn(
                        CHECKCAST, org.objectweb.asm.Type.getType(descriptor).getInternalName());
            }
            constructor.visitFieldInsn(PUTFIELD, CLASS, "k" + i, descriptor);
        }
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(0, 2);
        constructor.visitEnd();
        return writer.toByteArray();
    }
}

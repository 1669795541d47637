package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NEW;

import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.engine.rows.JavaValues;
import dev.weir.engine.rows.Sequences;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** Writes a direct call of a Java method or constructor, or the read of a field. */
record JavaCallEmitter(Code code) {
    Local emit(Expr.JavaCall call, Label ifNull) {
        String owner = call.owner().replace('.', '/');
        boolean field = !call.descriptor().startsWith("(");
        boolean library = call.owner().startsWith("dev.weir.plan.library.");
        boolean constructor = "<init>".equals(call.name());
        Type[] parameters = field ? new Type[0] : Type.getArgumentTypes(call.descriptor());
        Local receiver = call.receiver() == null ? null : receiver(call.receiver(), owner, ifNull);
        List<Local> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.length; i++) {
            Expr argument = call.arguments().get(i);
            arguments.add(
                    isPrimitive(parameters[i])
                            ? code.value(argument, ifNull)
                            : library
                                    ? forLibrary(code.boxedOrNull(argument), parameters[i])
                                    : toJava(code.boxedOrNull(argument), argument, parameters[i]));
        }

        if (constructor) {
            code.out.visitTypeInsn(NEW, owner);
            code.out.visitInsn(DUP);
        } else if (receiver != null) {
            code.loadAs(receiver, owner);
        }
        for (int i = 0; i < parameters.length; i++) {
            code.load(arguments.get(i));
            if (!isPrimitive(parameters[i])) {
                code.out.visitTypeInsn(CHECKCAST, parameters[i].getInternalName());
            }
        }
        if (field) {
            code.out.visitFieldInsn(receiver == null ? GETSTATIC : GETFIELD, owner, call.name(), call.descriptor());
            return result(Type.getType(call.descriptor()), call, ifNull);
        }
        int instance = call.ownerIsInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
        code.out.visitMethodInsn(
                constructor ? INVOKESPECIAL : receiver == null ? INVOKESTATIC : instance,
                owner,
                call.name(),
                call.descriptor(),
                call.ownerIsInterface());
        return result(constructor ? Type.getObjectType(owner) : Type.getReturnType(call.descriptor()), call, ifNull);
    }

    private Local receiver(Expr receiver, String owner, Label ifNull) {
        code.loadBoxed(code.value(receiver, ifNull));
        Local object = toJava(code.store(Storage.REFERENCE), receiver, Type.getObjectType(owner));
        // An event that was sent as a map has no Java object to call.
        code.load(object);
        code.out.visitTypeInsn(INSTANCEOF, owner);
        code.out.visitJumpInsn(IFEQ, ifNull);
        return object;
    }

    private Local toJava(Local value, Expr expr, Type wanted) {
        if (expr.type() instanceof JavaType || expr.type() instanceof Scalar && expr.type() != Scalar.OBJECT) {
            return value;
        }
        code.load(value);
        code.out.visitLdcInsn(wanted);
        code.call(JavaValues.class, "toJava", 2);
        return code.store(Storage.REFERENCE);
    }

    /** Weir's own functions take the engine's values as they are, and any sequence as a list. */
    private Local forLibrary(Local value, Type wanted) {
        if (!wanted.equals(Type.getType(List.class))) {
            return value;
        }
        code.load(value);
        code.call(Sequences.class, "viewOrNull", 1);
        return code.store(Storage.REFERENCE);
    }

    private Local result(Type returned, Expr.JavaCall call, Label ifNull) {
        if (returned.getSort() == Type.VOID) {
            return code.jumpToNull(call.type(), ifNull);
        }
        Storage storage = Storage.ofDescriptor(returned.getDescriptor());
        Local value = storage.isPrimitive() ? code.store(storage) : code.storeNullable(storage, ifNull);
        return call.type() instanceof JavaType ? value : new ValueEmitter(code).convert(value, call.type(), ifNull);
    }

    private static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }
}

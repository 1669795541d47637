package dev.weir.engine.rows;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.I2B;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.LCONST_0;

import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.util.Arrays;
import org.objectweb.asm.MethodVisitor;

/** How a column's value is held in a field, and on the JVM's stack. */
public enum Storage {
    BOOLEAN('Z', org.objectweb.asm.Type.BOOLEAN_TYPE, Boolean.class),
    BYTE('B', org.objectweb.asm.Type.BYTE_TYPE, Byte.class),
    SHORT('H', org.objectweb.asm.Type.SHORT_TYPE, Short.class),
    CHAR('C', org.objectweb.asm.Type.CHAR_TYPE, Character.class),
    INT('I', org.objectweb.asm.Type.INT_TYPE, Integer.class),
    LONG('J', org.objectweb.asm.Type.LONG_TYPE, Long.class),
    FLOAT('F', org.objectweb.asm.Type.FLOAT_TYPE, Float.class),
    DOUBLE('D', org.objectweb.asm.Type.DOUBLE_TYPE, Double.class),
    STRING('S', org.objectweb.asm.Type.getType(String.class), String.class),
    REFERENCE('R', org.objectweb.asm.Type.getType(Object.class), Object.class);

    final char letter;

    private final String descriptor;
    private final String primitiveName;
    private final String boxedName;

    Storage(char letter, org.objectweb.asm.Type jvmType, Class<?> boxed) {
        this.letter = letter;
        this.descriptor = jvmType.getDescriptor();
        this.primitiveName = jvmType.getClassName();
        this.boxedName = org.objectweb.asm.Type.getInternalName(boxed);
    }

    public static Storage of(Type type) {
        if (!(type instanceof Scalar scalar)) {
            return REFERENCE;
        }
        return switch (scalar) {
            case BOOLEAN -> BOOLEAN;
            case BYTE -> BYTE;
            case SHORT -> SHORT;
            case CHAR -> CHAR;
            case INT -> INT;
            case LONG -> LONG;
            case FLOAT -> FLOAT;
            case DOUBLE -> DOUBLE;
            case STRING -> STRING;
            case BIG_INTEGER, DECIMAL, OBJECT, NULL -> REFERENCE;
        };
    }

    /** The storage of a value of this JVM type. */
    public static Storage ofDescriptor(String descriptor) {
        return Arrays.stream(values())
                .filter(storage -> storage.descriptor.equals(descriptor))
                .findFirst()
                .orElse(REFERENCE);
    }

    public boolean isPrimitive() {
        return this != STRING && this != REFERENCE;
    }

    public boolean isNumber() {
        return isPrimitive() && this != BOOLEAN && this != CHAR;
    }

    /** For a primitive: {@link #DOUBLE} if it is floating, and otherwise {@link #LONG}. */
    public Storage widest() {
        return this == FLOAT || this == DOUBLE ? DOUBLE : LONG;
    }

    public String descriptor() {
        return descriptor;
    }

    /** The variant for this storage of an {@code int} instruction, such as {@code DADD} for {@code IADD}. */
    public int opcode(int intOpcode) {
        return org.objectweb.asm.Type.getType(descriptor).getOpcode(intOpcode);
    }

    public int stackSize() {
        return this == LONG || this == DOUBLE ? 2 : 1;
    }

    public void pushZero(MethodVisitor code) {
        code.visitInsn(
                switch (this) {
                    case LONG -> LCONST_0;
                    case FLOAT -> FCONST_0;
                    case DOUBLE -> DCONST_0;
                    case STRING, REFERENCE -> ACONST_NULL;
                    default -> ICONST_0;
                });
    }

    public void box(MethodVisitor code) {
        if (isPrimitive()) {
            code.visitMethodInsn(INVOKESTATIC, boxedName, "valueOf", "(" + descriptor + ")L" + boxedName + ";", false);
        }
    }

    /** Turns the object on the stack, which for a primitive is not null, into this storage. */
    public void unbox(MethodVisitor code) {
        if (this != REFERENCE) {
            code.visitTypeInsn(CHECKCAST, boxedName);
        }
        if (isPrimitive()) {
            code.visitMethodInsn(INVOKEVIRTUAL, boxedName, primitiveName + "Value", "()" + descriptor, false);
        }
    }

    /** Converts the number on the stack as a Java cast does. */
    public void convertTo(Storage target, MethodVisitor code) {
        Storage from = widened();
        Storage to = target.widened();
        if (from != to) {
            // The twelve conversion instructions are numbered by source, then target, in the order I, L, F, D.
            int source = from.ordinal() - INT.ordinal();
            int result = to.ordinal() - INT.ordinal();
            code.visitInsn(I2L + source * 3 + (result > source ? result - 1 : result));
        }
        if (target == BYTE || target == SHORT) {
            code.visitInsn(target == BYTE ? I2B : I2S);
        }
    }

    /** Turns the primitive on the stack into the {@code long} that a {@link RowRing} holds for it. */
    void toWord(MethodVisitor code) {
        convertTo(widest(), code);
        if (widest() == DOUBLE) {
            code.visitMethodInsn(INVOKESTATIC, "java/lang/Double", "doubleToRawLongBits", "(D)J", false);
        }
    }

    public void fromWord(MethodVisitor code) {
        if (widest() == DOUBLE) {
            code.visitMethodInsn(INVOKESTATIC, "java/lang/Double", "longBitsToDouble", "(J)D", false);
        }
        widest().convertTo(this, code);
    }

    private Storage widened() {
        return ordinal() < INT.ordinal() ? INT : this;
    }
}

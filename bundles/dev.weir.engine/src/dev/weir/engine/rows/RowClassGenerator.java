package dev.weir.engine.rows;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V21;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Writes the subclass of {@link BaseRow} for one {@link Layout}. */
final class RowClassGenerator {
    private static final String BASE = "dev/weir/engine/rows/BaseRow";

    private final Layout layout;
    private final String name;
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);

    RowClassGenerator(Layout layout) {
        this.layout = layout;
        this.name = layout.className();
    }

    BaseRow instantiate() {
        writer.visit(V21, ACC_PUBLIC | ACC_FINAL | ACC_SUPER, name, null, BASE, null);
        forEachField((field, storage) -> writer.visitField(ACC_PUBLIC, field, storage.descriptor(), null, null));
        construction();
        readers();
        writers();
        copyValuesFrom();
        ringAccess("Words", true);
        ringAccess("References", false);
        nullAccess();
        try {
            return (BaseRow) MethodHandles.lookup()
                    .defineClass(writer.toByteArray())
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot define " + name, e);
        }
    }

    private void construction() {
        method("<init>", "()V", RETURN, code -> {
            code.visitVarInsn(ALOAD, 0);
            code.visitMethodInsn(INVOKESPECIAL, BASE, "<init>", "()V", false);
        });
        method("blank", "()L" + BASE + ";", ARETURN, code -> {
            code.visitTypeInsn(NEW, name);
            code.visitInsn(DUP);
            code.visitMethodInsn(INVOKESPECIAL, name, "<init>", "()V", false);
        });
    }

    private void readers() {
        byColumn("isNull", null, Storage.BOOLEAN, Storage::isPrimitive, (code, column) -> {
            Label present = new Label();
            jumpIfPresent(code, column, present);
            code.visitInsn(ICONST_1);
            code.visitInsn(IRETURN);
            code.visitLabel(present);
            code.visitInsn(ICONST_0);
        });
        byColumn("get", null, Storage.REFERENCE, storage -> true, (code, column) -> {
            if (layout.storage(column).isPrimitive()) {
                Label present = new Label();
                jumpIfPresent(code, column, present);
                code.visitInsn(ACONST_NULL);
                code.visitInsn(ARETURN);
                code.visitLabel(present);
            }
            read(code, column).box(code);
        });
        byColumn("getBoolean", null, Storage.BOOLEAN, Storage.BOOLEAN::equals, this::read);
        byColumn("getString", null, Storage.STRING, Storage.STRING::equals, this::read);
        numberReader("getInt", Storage.INT);
        numberReader("getLong", Storage.LONG);
        numberReader("getDouble", Storage.DOUBLE);
    }

    private void numberReader(String method, Storage result) {
        byColumn(
                method,
                null,
                result,
                Storage::isNumber,
                (code, column) -> read(code, column).convertTo(result, code));
    }

    private void writers() {
        byColumn(
                "setNull",
                null,
                null,
                storage -> true,
                (code, column) ->
                        write(code, column, false, () -> layout.storage(column).pushZero(code)));
        byColumn(
                "put",
                Storage.REFERENCE,
                null,
                storage -> true,
                (code, column) -> write(code, column, true, () -> {
                    code.visitVarInsn(ALOAD, 2);
                    layout.storage(column).unbox(code);
                }));
        setter("setBoolean", Storage.BOOLEAN);
        setter("setInt", Storage.INT);
        setter("setLong", Storage.LONG);
        setter("setDouble", Storage.DOUBLE);
        setter("setString", Storage.STRING);
        method(
                "clearValues",
                "()V",
                RETURN,
                code -> forEachField((field, storage) -> {
                    code.visitVarInsn(ALOAD, 0);
                    storage.pushZero(code);
                    code.visitFieldInsn(PUTFIELD, name, field, storage.descriptor());
                }));
    }

    private void setter(String method, Storage value) {
        byColumn(
                method,
                value,
                null,
                value::equals,
                (code, column) -> write(code, column, true, () -> code.visitVarInsn(value.opcode(ILOAD), 2)));
    }

    private void copyValuesFrom() {
        method("copyValuesFrom", "(L" + BASE + ";)V", RETURN, code -> {
            code.visitVarInsn(ALOAD, 1);
            code.visitTypeInsn(CHECKCAST, name);
            code.visitVarInsn(ASTORE, 2);
            forEachField((field, storage) -> {
                code.visitVarInsn(ALOAD, 0);
                code.visitVarInsn(ALOAD, 2);
                code.visitFieldInsn(GETFIELD, name, field, storage.descriptor());
                code.visitFieldInsn(PUTFIELD, name, field, storage.descriptor());
            });
        });
    }

    private void ringAccess(String part, boolean primitives) {
        String descriptor = primitives ? "([JI)V" : "([Ljava/lang/Object;I)V";
        List<Map.Entry<String, Storage>> fields = new ArrayList<>();
        for (int column = 0; column < layout.size(); column++) {
            fields.add(Map.entry("c" + column, layout.storage(column)));
        }
        fields.removeIf(field -> field.getValue().isPrimitive() != primitives);
        method("store" + part, descriptor, RETURN, code -> {
            for (int cell = 0; cell < fields.size(); cell++) {
                Storage storage = fields.get(cell).getValue();
                pushCell(code, cell);
                code.visitVarInsn(ALOAD, 0);
                code.visitFieldInsn(GETFIELD, name, fields.get(cell).getKey(), storage.descriptor());
                if (primitives) {
                    storage.toWord(code);
                }
                code.visitInsn(primitives ? LASTORE : AASTORE);
            }
        });
        method("load" + part, descriptor, RETURN, code -> {
            if (primitives) {
                layout.markAllPresent(code, () -> code.visitVarInsn(ALOAD, 0));
            }
            for (int cell = 0; cell < fields.size(); cell++) {
                Storage storage = fields.get(cell).getValue();
                code.visitVarInsn(ALOAD, 0);
                pushCell(code, cell);
                code.visitInsn(primitives ? LALOAD : AALOAD);
                if (primitives) {
                    storage.fromWord(code);
                } else {
                    storage.unbox(code);
                }
                code.visitFieldInsn(PUTFIELD, name, fields.get(cell).getKey(), storage.descriptor());
            }
        });
    }

    private void nullAccess() {
        method("hasAllPrimitives", "()Z", IRETURN, code -> {
            Label some = new Label();
            for (int word = 0; word < layout.presenceWords(); word++) {
                pushNulls(code, word);
                code.visitJumpInsn(IFNE, some);
            }
            code.visitInsn(ICONST_1);
            code.visitInsn(IRETURN);
            code.visitLabel(some);
            code.visitInsn(ICONST_0);
        });
        method("storeNulls", "([II)V", RETURN, code -> {
            for (int word = 0; word < layout.presenceWords(); word++) {
                pushCell(code, word);
                pushNulls(code, word);
                code.visitInsn(IASTORE);
            }
        });
        method("loadNulls", "([II)V", RETURN, code -> {
            for (int word = 0; word < layout.presenceWords(); word++) {
                code.visitVarInsn(ALOAD, 0);
                pushCell(code, word);
                code.visitInsn(IALOAD);
                code.visitLdcInsn(layout.allPresent(word));
                code.visitInsn(IXOR);
                code.visitFieldInsn(PUTFIELD, name, "present" + word, "I");
            }
        });
    }

    private void pushNulls(MethodVisitor code, int word) {
        code.visitVarInsn(ALOAD, 0);
        code.visitFieldInsn(GETFIELD, name, "present" + word, "I");
        code.visitLdcInsn(layout.allPresent(word));
        code.visitInsn(IXOR);
    }

    /** Pushes the array, and the index that is so many cells from the start. */
    private static void pushCell(MethodVisitor code, int cell) {
        code.visitVarInsn(ALOAD, 1);
        code.visitVarInsn(ILOAD, 2);
        code.visitLdcInsn(cell);
        code.visitInsn(IADD);
    }

    private void forEachField(BiConsumer<String, Storage> action) {
        for (int word = 0; word < layout.presenceWords(); word++) {
            action.accept("present" + word, Storage.INT);
        }
        for (int column = 0; column < layout.size(); column++) {
            action.accept("c" + column, layout.storage(column));
        }
    }

    private Storage read(MethodVisitor code, int column) {
        code.visitVarInsn(ALOAD, 0);
        layout.getField(code, column);
        return layout.storage(column);
    }

    private void write(MethodVisitor code, int column, boolean present, Runnable pushValue) {
        code.visitVarInsn(ALOAD, 0);
        pushValue.run();
        layout.putField(code, column);
        if (layout.storage(column).isPrimitive()) {
            // In a reused row the bit is usually set already, and one setter then need not wait for another's store.
            Label done = new Label();
            if (present) {
                jumpIfPresent(code, column, done);
            }
            code.visitVarInsn(ALOAD, 0);
            layout.markPresent(code, column, present);
            code.visitLabel(done);
        }
    }

    private void jumpIfPresent(MethodVisitor code, int column, Label present) {
        code.visitVarInsn(ALOAD, 0);
        layout.testPresent(code, column);
        code.visitJumpInsn(IFNE, present);
    }

    /** A method that switches on its column argument, and leaves the columns that it does not take to the base class. */
    private void byColumn(
            String method,
            @Nullable Storage argument,
            @Nullable Storage result,
            Predicate<Storage> takes,
            BiConsumer<MethodVisitor, Integer> body) {
        String descriptor = "(I" + (argument == null ? "" : argument.descriptor()) + ")"
                + (result == null ? "V" : result.descriptor());
        int exit = result == null ? RETURN : result.opcode(IRETURN);
        int[] columns = IntStream.range(0, layout.size())
                .filter(column -> takes.test(layout.storage(column)))
                .toArray();
        method(method, descriptor, exit, code -> {
            Label other = new Label();
            Label[] cases = new Label[columns.length];
            Arrays.setAll(cases, i -> new Label());
            code.visitVarInsn(ILOAD, 1);
            code.visitLookupSwitchInsn(other, columns, cases);
            for (int i = 0; i < columns.length; i++) {
                code.visitLabel(cases[i]);
                body.accept(code, columns[i]);
                code.visitInsn(exit);
            }
            code.visitLabel(other);
            code.visitVarInsn(ALOAD, 0);
            code.visitVarInsn(ILOAD, 1);
            if (argument != null) {
                code.visitVarInsn(argument.opcode(ILOAD), 2);
            }
            code.visitMethodInsn(INVOKESPECIAL, BASE, method, descriptor, false);
        });
    }

    private void method(String method, String descriptor, int exit, Consumer<MethodVisitor> body) {
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, method, descriptor, null, null);
        code.visitCode();
        body.accept(code);
        code.visitInsn(exit);
        code.visitMaxs(0, 0);
        code.visitEnd();
    }
}

package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.LCONST_0;

import dev.weir.engine.eval.Hasher;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.KeyTable;
import dev.weir.engine.rows.KeyedRing;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.Expr;
import java.util.List;
import org.objectweb.asm.Label;

/** Writes the code that makes a hash key of some values, hashes them, or finds them in a table. */
record KeyEmitter(Code code) {
    /** See {@link Key}. */
    Local key(List<Expr> values) {
        if (values.size() == 1) {
            code.load(code.boxedOrNull(values.getFirst()));
            code.call(Key.class, "of", 1);
        } else {
            code.load(new ValueEmitter(code).array(values));
            code.call(Key.class, "ofAll", 1);
        }
        return code.store(Storage.REFERENCE);
    }

    /** The body of {@link Hasher#hash}. */
    void hash(List<Expr> values) {
        Label ifNull = new Label();
        List<Local> parts = code.values(values, ifNull);
        code.out.visitInsn(LCONST_0);
        for (Local part : parts) {
            code.load(part);
            if (part.storage() == Storage.STRING) {
                code.call(String.class, "hashCode", 0);
            }
            (part.storage() == Storage.LONG ? Storage.LONG : Storage.INT).convertTo(Storage.LONG, code.out);
            code.call(Hasher.class, "mix", 2);
        }
        code.call(Hasher.class, "finish", 1);
        code.out.visitInsn(IRETURN);
        code.mark(ifNull);
        code.out.visitLdcInsn(KeyedRing.NO_KEY);
        code.out.visitInsn(IRETURN);
    }

    /** The body of {@link Direct.Find#in}, for text and whole numbers. */
    void find(List<Expr> values, Local table) {
        Label notFound = new Label();
        List<Local> parts = code.values(values, notFound);
        if (parts.size() == 1) {
            code.load(table);
            code.call(KeyTable.class, loadPart(parts.getFirst()) ? "getText" : "getWhole", 1);
        } else {
            code.load(findComposite(parts, table, notFound));
        }
        code.out.visitInsn(ARETURN);
        code.mark(notFound);
        code.out.visitInsn(ACONST_NULL);
        code.out.visitInsn(ARETURN);
    }

    private Local findComposite(List<Local> parts, Local table, Label notFound) {
        Local hash = hashCodeOf(parts);
        code.out.visitInsn(ACONST_NULL);
        Local entry = code.store(Storage.REFERENCE);
        Label next = new Label();
        code.mark(next);
        code.load(table);
        code.load(hash);
        code.load(entry);
        code.call(KeyTable.class, "nextWithHash", 2);
        code.storeInto(entry);
        code.load(entry);
        code.out.visitJumpInsn(IFNULL, notFound);
        for (int part = 0; part < parts.size(); part++) {
            code.load(entry);
            code.call(KeyTable.Entry.class, "key", 0);
            code.out.visitTypeInsn(CHECKCAST, Code.nameOf(Key.class));
            code.out.visitLdcInsn(part);
            code.call(Key.class, loadPart(parts.get(part)) ? "hasText" : "hasWhole", 2);
            code.out.visitJumpInsn(IFEQ, next);
        }
        return entry;
    }

    /** As {@link Key#hashCode} would be. */
    private Local hashCodeOf(List<Local> parts) {
        code.out.visitInsn(ICONST_1);
        for (Local part : parts) {
            code.out.visitLdcInsn(31);
            code.out.visitInsn(IMUL);
            code.load(part);
            if (part.storage() == Storage.STRING) {
                code.call(String.class, "hashCode", 0);
            } else if (part.storage() == Storage.LONG) {
                code.call(Long.class, "hashCode", 1);
            }
            code.out.visitInsn(IADD);
        }
        return code.store(Storage.INT);
    }

    /** Pushes text as it is, and a number as a {@code long}. True for text. */
    private boolean loadPart(Local part) {
        code.load(part);
        if (part.storage() != Storage.STRING) {
            part.storage().convertTo(Storage.LONG, code.out);
        }
        return part.storage() == Storage.STRING;
    }
}

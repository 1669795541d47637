package dev.weir.engine.rows;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import dev.weir.api.EventType;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.MethodVisitor;

/**
 * The fields of a generated row class. Event types whose columns are stored alike share one, across all deployments:
 * it names none of a user's classes, and a row can pass from one engine to another without conversion.
 *
 * <p>Column i is the field {@code c<i>}. A primitive column also has a bit, set while it is not null, in one of the
 * fields {@code present<n>}. In {@link RowCells} a row is its primitives in a {@code long[]}, and its references in an
 * {@code Object[]}.
 */
public final class Layout {
    private static final Map<String, Layout> SHARED = new ConcurrentHashMap<>();

    private final List<Storage> columns;
    /** Each column's position among the primitives or among the references. */
    private final int[] positions;

    private final int primitives;
    private final String className;
    private final BaseRow prototype;

    private Layout(List<Storage> columns, String letters) {
        this.columns = columns;
        this.className = "dev/weir/engine/rows/Row$" + letters;
        this.positions = new int[columns.size()];
        int primitiveCount = 0;
        for (int column = 0; column < positions.length; column++) {
            positions[column] = columns.get(column).isPrimitive() ? primitiveCount++ : column - primitiveCount;
        }
        this.primitives = primitiveCount;
        this.prototype = new RowClassGenerator(this).instantiate();
    }

    public static Layout of(EventType type) {
        List<Storage> columns = type.properties().stream()
                .map(property -> Storage.of(property.type()))
                .toList();
        StringBuilder letters = new StringBuilder();
        columns.forEach(storage -> letters.append(storage.letter));
        return SHARED.computeIfAbsent(letters.toString(), key -> new Layout(columns, key));
    }

    public String className() {
        return className;
    }

    public Storage storage(int column) {
        return columns.get(column);
    }

    int size() {
        return positions.length;
    }

    /** Where a column lies among a held row's words, or among its references. */
    public int position(int column) {
        return positions[column];
    }

    public int presenceWord(int column) {
        return positions[column] / Integer.SIZE;
    }

    public int presenceBit(int column) {
        return 1 << positions[column];
    }

    int presenceWords() {
        return (primitives + 31) / 32;
    }

    int words() {
        return primitives;
    }

    /** A word of presence bits when no column is null. */
    int allPresent(int word) {
        int bits = primitives - word * Integer.SIZE;
        return bits >= Integer.SIZE ? -1 : (1 << bits) - 1;
    }

    public Class<? extends BaseRow> rowClass() {
        return prototype.getClass();
    }

    public int references() {
        return size() - primitives;
    }

    BaseRow prototype() {
        return prototype;
    }

    /** With a row on the stack, leaves the column's value. */
    public void getField(MethodVisitor code, int column) {
        code.visitFieldInsn(GETFIELD, className, "c" + column, storage(column).descriptor());
    }

    /** With a row and a value on the stack, stores the value. */
    public void putField(MethodVisitor code, int column) {
        code.visitFieldInsn(PUTFIELD, className, "c" + column, storage(column).descriptor());
    }

    /** With a row on the stack, leaves zero if this primitive column is null. */
    public void testPresent(MethodVisitor code, int column) {
        code.visitFieldInsn(GETFIELD, className, presenceField(column), "I");
        code.visitLdcInsn(presenceBit(column));
        code.visitInsn(IAND);
    }

    /** With a row on the stack, marks this primitive column as holding a value or as null. */
    public void markPresent(MethodVisitor code, int column, boolean present) {
        int bit = presenceBit(column);
        code.visitInsn(DUP);
        code.visitFieldInsn(GETFIELD, className, presenceField(column), "I");
        code.visitLdcInsn(present ? bit : ~bit);
        code.visitInsn(present ? IOR : IAND);
        code.visitFieldInsn(PUTFIELD, className, presenceField(column), "I");
    }

    /** Marks every primitive column of a row as holding a value. */
    public void markAllPresent(MethodVisitor code, Runnable pushRow) {
        for (int word = 0; word < presenceWords(); word++) {
            pushRow.run();
            code.visitLdcInsn(allPresent(word));
            code.visitFieldInsn(PUTFIELD, className, "present" + word, "I");
        }
    }

    private String presenceField(int column) {
        return "present" + presenceWord(column);
    }
}

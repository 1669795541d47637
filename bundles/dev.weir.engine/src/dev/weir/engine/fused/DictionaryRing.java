package dev.weir.engine.fused;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.aggregate.Groups.Group;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.LongDeque;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.state.StateWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A time window whose rows are all numbers but for the text by which they are grouped. In place of the text, a row
 * holds a two-byte code for its group. That is half the room, and a row that leaves finds its group without a search.
 */
final class DictionaryRing extends RingHistory {
    private final Groups groups;
    private final int keyColumn;

    /** By cell. The upper halves take room only once there have been more groups than two bytes can number. */
    private char[] codes = new char[capacity()];

    private char @Nullable [] upperHalves;

    // By code.
    private @Nullable Group[] dictionary = new Group[2];
    private int[] rowCounts = new int[2];

    private final LongDeque freeCodes = new LongDeque();
    private int nextCode;

    DictionaryRing(RowFactory rows, FusedStream.Recipe recipe, Groups groups) {
        super(rows, Integer.MAX_VALUE, true, recipe.earlier(), recipe.readAhead());
        this.groups = groups;
        keyColumn = recipe.traits().keyColumn();
        assumeConstantReferences();
        groups.afterLoading(this::findGroupsAgain);
    }

    /** Must follow each {@link #push}. */
    void setGroupOfNewest(Group group) {
        int code = group.code >= 0 ? group.code : assignCode(group);
        int cell = cell(size() - 1);
        rowCounts[code]++;
        codes[cell] = (char) code;
        if (upperHalves != null) {
            upperHalves[cell] = (char) (code >>> Character.SIZE);
        }
    }

    Group groupOf(int cell) {
        return requireNonNull(dictionary[codeOf(cell)]);
    }

    @Override
    public @Nullable String reference(int cell, int position) {
        return (String) Key.valueOf(groupOf(cell).key());
    }

    @Override
    public void read(int cell, BaseRow into) {
        super.read(cell, into);
        into.setString(keyColumn, reference(cell, 0));
    }

    @Override
    public void drop(int count) {
        for (int position = 0; position < count; position++) {
            int code = codeOf(cell(position));
            if (--rowCounts[code] == 0) {
                freeCode(code);
            }
        }
        super.drop(count);
    }

    @Override
    protected void resize(int newCapacity) {
        codes = oldestFirst(codes, newCapacity);
        upperHalves = upperHalves == null ? null : oldestFirst(upperHalves, newCapacity);
        super.resize(newCapacity);
    }

    private char[] oldestFirst(char[] byCell, int newCapacity) {
        char[] moved = new char[newCapacity];
        int beforeWrap = Math.min(size(), capacity() - oldestCell());
        System.arraycopy(byCell, oldestCell(), moved, 0, beforeWrap);
        System.arraycopy(byCell, 0, moved, beforeWrap, size() - beforeWrap);
        return moved;
    }

    private int codeOf(int cell) {
        return upperHalves == null ? codes[cell] : upperHalves[cell] << Character.SIZE | codes[cell];
    }

    private int assignCode(Group group) {
        int code = freeCodes.isEmpty() ? nextCode++ : (int) freeCodes.removeFirst();
        if (code == dictionary.length) {
            dictionary = Arrays.copyOf(dictionary, 2 * code);
            rowCounts = Arrays.copyOf(rowCounts, 2 * code);
        }
        if (code > Character.MAX_VALUE && upperHalves == null) {
            upperHalves = new char[capacity()];
        }
        dictionary[code] = group;
        group.code = code;
        return code;
    }

    private void freeCode(int code) {
        requireNonNull(dictionary[code]).code = -1;
        dictionary[code] = null;
        freeCodes.addLast(code);
    }

    @Override
    public void save(StateWriter out) {
        super.save(out);
        if (out.isMeasuring()) {
            out.countFlat(0, (long) Character.BYTES * codes.length);
        }
    }

    @Override
    void putBack(BaseRow row) {
        push(row);
        setGroupOfNewest(groups.group(Key.of(row.getString(keyColumn))));
    }

    /** The window is restored before the groups, which then replace those that {@link #putBack} made. */
    private void findGroupsAgain() {
        for (int code = 0; code < nextCode; code++) {
            Group replaced = dictionary[code];
            if (replaced != null) {
                Group group = groups.group(replaced.key());
                group.code = code;
                dictionary[code] = group;
            }
        }
    }
}

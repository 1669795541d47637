package dev.weir.engine.fused;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.aggregate.Groups.Group;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.LongDeque;
import dev.weir.engine.state.StateWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A window whose rows each hold a two-byte code for their group, so that one which leaves finds it without a search.
 * Where the group's key is the rows' only text, the code also takes the place of that text, in half the room.
 */
final class CodedRing extends RingHistory {
    private final Groups groups;

    /** The column that the code stands for; negative if none. */
    private final int keyColumn;

    /** By cell; zero for no group. The upper halves take room only once two bytes are too few to number the groups. */
    private char[] codes = new char[capacity()];

    private char @Nullable [] upperHalves;

    private @Nullable Group[] byCode = new Group[2];
    private final LongDeque freeCodes = new LongDeque();
    private int nextCode = 1;

    CodedRing(Recipe recipe, Groups groups, int keyColumn) {
        super(recipe);
        this.groups = groups;
        this.keyColumn = keyColumn;
        groups.onDrop(this::freeCode);
        groups.afterLoading(this::findGroupsAgain);
    }

    /** Must be called for each row before it leaves, and at once if the code stands for a column. */
    void setGroup(int cell, @Nullable Group group) {
        int code = group == null ? 0 : group.code != 0 ? group.code : assignCode(group);
        codes[cell] = (char) code;
        if (upperHalves != null) {
            upperHalves[cell] = (char) (code >>> Character.SIZE);
        }
    }

    /** Null for a row that {@code where} refused, and perhaps for one that was restored. */
    @Nullable
    Group groupOf(int cell) {
        return byCode[upperHalves == null ? codes[cell] : upperHalves[cell] << Character.SIZE | codes[cell]];
    }

    @Override
    public @Nullable Object reference(int cell, int position) {
        return keyColumn < 0
                ? super.reference(cell, position)
                : Key.valueOf(requireNonNull(groupOf(cell)).key());
    }

    @Override
    public void read(int cell, BaseRow into) {
        super.read(cell, into);
        if (keyColumn >= 0) {
            into.setString(keyColumn, (String) reference(cell, 0));
        }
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

    private int assignCode(Group group) {
        int code = freeCodes.isEmpty() ? nextCode++ : (int) freeCodes.removeFirst();
        if (code == byCode.length) {
            byCode = Arrays.copyOf(byCode, 2 * code);
        }
        if (code > Character.MAX_VALUE && upperHalves == null) {
            upperHalves = new char[capacity()];
        }
        byCode[code] = group;
        group.code = code;
        return code;
    }

    private void freeCode(Group group) {
        if (group.code != 0) {
            byCode[group.code] = null;
            freeCodes.addLast(group.code);
            group.code = 0;
        }
    }

    @Override
    public void measure(StateWriter out) {
        super.measure(out);
        out.countFlat(0, (long) Character.BYTES * codes.length);
    }

    @Override
    void putBack(BaseRow row) {
        setGroup(push(row), keyColumn < 0 ? null : groups.group(Key.of(row.getString(keyColumn))));
    }

    /** The window is restored before the groups, which then replace those that {@link #putBack} made. */
    private void findGroupsAgain() {
        for (int code = 1; code < nextCode; code++) {
            Group replaced = byCode[code];
            if (replaced != null) {
                Group group = groups.group(replaced.key());
                group.code = code;
                byCode[code] = group;
            }
        }
    }
}

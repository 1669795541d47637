package dev.weir.engine.rows;

import dev.weir.api.Row;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rows in arrival order, each with a time stamp. Adding, and removing any row, take constant time on average: the first
 * removal from the middle of a long queue builds an index of positions, and leaves a hole that is closed later.
 */
public final class RowQueue implements Iterable<Row> {
    private static final int SCAN_LIMIT = 16;
    private static final long[] NO_STAMPS = {};

    private @Nullable Row[] rows = new Row[2];
    private long[] stamps = NO_STAMPS;
    /** Positions count up for ever, and wrap around the arrays. Neither end is ever a hole. */
    private int head;

    private int tail;
    private int size;
    private @Nullable RowPlaces places;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void add(Row row) {
        if (tail - head == rows.length) {
            // Closing holes also rebuilds the index, so a queue that has one leaves more room.
            compact(size > rows.length / (places == null ? 2 : 4) ? rows.length * 2 : rows.length);
        }
        if (places != null && places.isFull()) {
            places = null;
        } else if (places != null) {
            places.add(row, cell(tail));
        }
        rows[cell(tail++)] = row;
        size++;
    }

    public void add(Row row, long stamp) {
        add(row);
        if (stamps.length == 0) {
            stamps = new long[rows.length];
        }
        stamps[cell(tail - 1)] = stamp;
    }

    public Row oldest() {
        return at(head);
    }

    public Row newest() {
        return at(tail - 1);
    }

    public long oldestStamp() {
        return stampAt(head);
    }

    public long newestStamp() {
        return stampAt(tail - 1);
    }

    /** The row at this distance from the oldest. */
    public Row get(int index) {
        if (tail - head != size) {
            compact(rows.length);
        }
        return at(head + index);
    }

    /** The stamp of the row at this distance from the oldest. */
    public long stamp(int index) {
        get(index); // Closes the holes.
        return stampAt(head + index);
    }

    public Row removeOldest() {
        Row row = oldest();
        removeAt(head);
        return row;
    }

    public boolean remove(Row row) {
        if (tail - head > SCAN_LIMIT && rows[cell(head)] != row) {
            if (places == null) {
                places = new RowPlaces(rows);
            }
            int cell = places.cellOf(row);
            if (cell >= 0) {
                removeAt(head + cell(cell - head));
            }
            return cell >= 0;
        }
        for (int position = head; position != tail; position++) {
            if (rows[cell(position)] == row) {
                removeAt(position);
                return true;
            }
        }
        return false;
    }

    public List<Row> toList() {
        List<Row> list = new ArrayList<>(size);
        for (int position = head; position != tail; position++) {
            Row row = rows[cell(position)];
            if (row != null) {
                list.add(row);
            }
        }
        return list;
    }

    /** Lazy: the queue must not change while this is in use. */
    public Stream<Row> newestFirst() {
        return IntStream.range(0, tail - head)
                .mapToObj(back -> rows[cell(tail - 1 - back)])
                .filter(Objects::nonNull);
    }

    /** Removes and returns every row. */
    public List<Row> drain() {
        List<Row> all = toList();
        rows = new Row[2];
        stamps = NO_STAMPS;
        places = null;
        head = 0;
        tail = 0;
        size = 0;
        return all;
    }

    /** The queue must not change while this is in use. */
    @Override
    public Iterator<Row> iterator() {
        return new Iterator<>() {
            private int position = head;

            @Override
            public boolean hasNext() {
                return position != tail;
            }

            @Override
            public Row next() {
                while (position != tail) {
                    Row row = rows[cell(position++)];
                    if (row != null) {
                        return row;
                    }
                }
                throw new NoSuchElementException();
            }
        };
    }

    public void save(StateWriter out) {
        out.writeInt(size);
        PrimitiveIterator.OfInt held = IntStream.range(0, tail - head)
                .map(offset -> head + offset)
                .filter(position -> rows[cell(position)] != null)
                .iterator();
        out.repeat(size, () -> {
            int position = held.nextInt();
            out.write(rows[cell(position)]);
            out.writeLong(stampAt(position));
        });
    }

    public void restore(StateReader in) {
        for (int count = in.readInt(); count > 0; count--) {
            Row row = in.readRow();
            long stamp = in.readLong();
            if (stamp == 0 && stamps.length == 0) {
                add(row);
            } else {
                add(row, stamp);
            }
        }
    }

    private void removeAt(int position) {

        rows[cell(position)] = null;
        size--;
        while (head != tail && rows[cell(head)] == null) {
            head++;
        }
        while (head != tail && rows[cell(tail - 1)] == null) {
            tail--;
        }
        if (size < rows.length / 16 && rows.length > SCAN_LIMIT) {
            compact(rows.length / 2);
        }
    }

    private void compact(int capacity) {
        Row[] newRows = new Row[capacity];
        long[] newStamps = stamps.length == 0 ? NO_STAMPS : new long[capacity];
        int count = 0;
        for (int position = head; position != tail; position++) {
            Row row = rows[cell(position)];
            if (row != null) {
                if (newStamps.length > 0) {
                    newStamps[count] = stampAt(position);
                }
                newRows[count++] = row;
            }
        }
        rows = newRows;
        stamps = newStamps;
        head = 0;
        tail = count;
        places = null;
    }

    private Row at(int position) {
        // Objects.requireNonNull would need a cast, which reads the row: a cache miss, if the caller only drops it.
        Row row = rows[cell(position)];
        if (row == null) {
            throw new NoSuchElementException();
        }
        return row;
    }

    private long stampAt(int position) {
        return stamps.length == 0 ? 0 : stamps[cell(position)];
    }

    private int cell(int position) {
        return position & (rows.length - 1);
    }
}

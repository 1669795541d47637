package dev.weir.engine.rows;

/** A double-ended queue of {@code long}s in a ring. */
public class LongDeque {
    private long[] items = new long[2];
    private int head;
    private int size;

    public boolean isEmpty() {
        return size == 0;
    }

    public int size() {
        return size;
    }

    public long get(int index) {
        return items[cell(index)];
    }

    public long first() {
        return get(0);
    }

    public long last() {
        return get(size - 1);
    }

    public void addLast(long item) {
        if (size == items.length) {
            resize(2 * size);
        }
        items[cell(size++)] = item;
    }

    public long removeFirst() {
        long item = first();
        head = cell(1);
        if (--size < items.length / 8 && items.length > 64) {
            resize(items.length / 2);
        }
        return item;
    }

    public void removeLast() {
        size--;
    }

    private int cell(int index) {
        return head + index & items.length - 1;
    }

    private void resize(int capacity) {
        long[] moved = new long[capacity];
        for (int i = 0; i < size; i++) {
            moved[i] = get(i);
        }
        items = moved;
        head = 0;
    }
}

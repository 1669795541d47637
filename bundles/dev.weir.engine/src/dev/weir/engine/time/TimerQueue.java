package dev.weir.engine.time;

import java.util.ArrayList;
import java.util.List;

/** The timers that are set, as a binary heap in which each knows its place, so that cancelling leaves nothing behind. */
public final class TimerQueue {
    private final List<Timer> heap = new ArrayList<>();
    private final List<Timer> due = new ArrayList<>();

    public long nextDueMs() {
        return heap.isEmpty() ? Long.MAX_VALUE : heap.getFirst().dueMs;
    }

    /** Fires the timers that are due by now. Each statement finishes its step once all of its timers have fired. */
    public void fire(long nowMs) {
        due.clear();
        while (nextDueMs() <= nowMs) {
            Timer first = heap.getFirst();
            remove(first);
            first.position = Timer.DUE;
            due.add(first);
        }
        for (int i = 0; i < due.size(); i++) {
            Timer timer = due.get(i);
            if (timer.position == Timer.DUE) {
                timer.position = Timer.IDLE;
                timer.owner.dispatcher().work(timer.owner, timer.callback);
            }
            if (i + 1 == due.size() || due.get(i + 1).owner != timer.owner) {
                timer.owner.dispatcher().work(timer.owner, timer.owner.finisher());
            }
        }
        due.clear();
    }

    void add(Timer timer) {
        heap.add(timer);
        siftUp(timer, heap.size() - 1);
    }

    void remove(Timer timer) {
        Timer last = heap.removeLast();
        if (last != timer) {
            siftDown(last, timer.position);
            siftUp(last, last.position);
        }
    }

    private void siftUp(Timer timer, int from) {
        int at = from;
        while (at > 0 && before(timer, heap.get((at - 1) / 2))) {
            place(heap.get((at - 1) / 2), at);
            at = (at - 1) / 2;
        }
        place(timer, at);
    }

    private void siftDown(Timer timer, int from) {
        int at = from;
        for (int child = 2 * at + 1; child < heap.size(); child = 2 * at + 1) {
            if (child + 1 < heap.size() && before(heap.get(child + 1), heap.get(child))) {
                child++;
            }
            if (!before(heap.get(child), timer)) {
                break;
            }
            place(heap.get(child), at);
            at = child;
        }
        place(timer, at);
    }

    private void place(Timer timer, int position) {
        heap.set(position, timer);
        timer.position = position;
    }

    private static boolean before(Timer a, Timer b) {
        if (a.dueMs != b.dueMs) {
            return a.dueMs < b.dueMs;
        }
        if (a.turn != b.turn) {
            return a.turn < b.turn;
        }
        return a.owner == b.owner ? a.sequence < b.sequence : a.owner.order() < b.owner.order();
    }
}

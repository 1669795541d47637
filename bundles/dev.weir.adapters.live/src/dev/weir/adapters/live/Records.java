package dev.weir.adapters.live;

import dev.weir.api.Row;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** A publisher's records, and what each subscriber has yet to hear of them. Thread-safe. */
final class Records {
    /** How many updates a subscriber to all of them may be behind before it holds the publisher back. */
    private static final int MAX_BACKLOG = 16_384;

    private final Duration patience;
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition news = lock.newCondition();
    private final Condition room = lock.newCondition();
    private final Map<Object, Row> records = new LinkedHashMap<>();
    private final List<Subscription> subscriptions = new CopyOnWriteArrayList<>();
    private boolean closed;

    Records(Duration patience) {
        this.patience = patience;
    }

    /** @param whole whether these are all the records there are, and not the updates since the last time */
    record News(List<Update> updates, boolean whole) {}

    /** Subscribers hear of it at the next {@link #announce}, if not before. */
    void put(Update update) throws InterruptedException {
        lock.lock();
        try {
            for (Subscription subscription : subscriptions) {
                subscription.awaitRoom();
            }
            Row record = update.record();
            if (record == null) {
                records.remove(update.key());
            } else {
                records.put(update.key(), record);
            }
            for (Subscription subscription : subscriptions) {
                subscription.add(update);
            }
        } finally {
            lock.unlock();
        }
    }

    void announce() {
        lock.lock();
        try {
            news.signalAll();
        } finally {
            lock.unlock();
        }
    }

    List<Update> all() {
        lock.lock();
        try {
            List<Update> all = new ArrayList<>(records.size());
            records.forEach((key, record) -> all.add(new Update(key, record)));
            return all;
        } finally {
            lock.unlock();
        }
    }

    /** @param cutOff breaks the connection of a subscriber to every update who has outlasted the patience */
    Subscription subscribe(boolean every, Runnable cutOff) {
        Subscription subscription = new Subscription(every, cutOff);
        subscriptions.add(subscription);
        return subscription;
    }

    /** Takes no more waiting from the publisher, and gives the subscribers a moment to hear the last updates. */
    void close(Duration grace) throws InterruptedException {
        lock.lock();
        try {
            closed = true;
            news.signalAll();
            room.signalAll();
            long leftNs = grace.toNanos();
            while (leftNs > 0 && !subscriptions.isEmpty()) {
                leftNs = room.awaitNanos(leftNs);
            }
        } finally {
            lock.unlock();
        }
    }

    /** One subscriber's backlog, which its own thread takes. */
    final class Subscription implements AutoCloseable {
        private final boolean every;
        private final Runnable cutOff;
        private List<Update> backlog = new ArrayList<>();

        /** Whether the backlog is void, and the records themselves are next. */
        private boolean stale = true;

        private Subscription(boolean every, Runnable cutOff) {
            this.every = every;
            this.cutOff = cutOff;
        }

        boolean wantsEvery() {
            return every;
        }

        private void awaitRoom() throws InterruptedException {
            long leftNs = patience.toNanos();
            while (every && backlog.size() >= MAX_BACKLOG && !closed) {
                if (leftNs <= 0) {
                    close();
                    cutOff.run();
                } else {
                    news.signalAll();
                    leftNs = room.awaitNanos(leftNs);
                }
            }
        }

        private void add(Update update) {
            if (!every && backlog.size() >= Math.max(MAX_BACKLOG, records.size())) {
                stale = true;
                backlog = new ArrayList<>();
            } else if (!stale) {
                backlog.add(update);
            }
        }

        /** Waits for news, of which there is none after the time-out. Returns null once the subscription is over. */
        @Nullable
        News take(Duration timeout) throws InterruptedException {
            lock.lock();
            try {
                if (!stale && backlog.isEmpty() && !closed) {
                    news.awaitNanos(timeout.toNanos());
                }
                if (!subscriptions.contains(this) || (closed && !stale && backlog.isEmpty())) {
                    return null;
                }
                News taken = stale ? new News(all(), true) : new News(backlog, false);
                stale = false;
                backlog = new ArrayList<>();
                room.signalAll();
                return taken;
            } finally {
                lock.unlock();
            }
        }

        @Override
        public void close() {
            lock.lock();
            try {
                subscriptions.remove(this);
                backlog = new ArrayList<>();
                room.signalAll();
            } finally {
                lock.unlock();
            }
        }
    }
}

package dev.weir.ui.designer.live;

import dev.weir.ui.editor.UiThread;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Control;

/**
 * Asks a question in a job about once a second, while a control is visible, and hands each answer to the UI thread. The
 * next question waits until the last answer has been shown, so a slow server or a busy UI builds no backlog.
 */
public final class Poller<T> {
    private static final int PERIOD_MS = 1_000;
    private static final int HIDDEN_PERIOD_MS = 250;

    private final Control owner;
    private final Consumer<T> listener;
    private final Job job;
    private final Runnable tick = this::tick;

    /** Rises whenever the question changes. An answer to an earlier question is dropped. */
    private final AtomicInteger generation = new AtomicInteger();

    private boolean running;

    public Poller(Control owner, String title, Supplier<T> question, Consumer<T> listener) {
        this.owner = owner;
        this.listener = listener;
        job = Job.createSystem(title, monitor -> {
            int asked = generation.get();
            T answer = question.get();
            UiThread.later(owner, () -> deliver(asked, answer));
        });
    }

    /** UI thread only. */
    public void setRunning(boolean wanted) {
        if (wanted != running) {
            running = wanted;
            generation.incrementAndGet();
            tick();
        }
    }

    /** Asks again at once. Any thread. */
    public void refresh() {
        generation.incrementAndGet();
        UiThread.later(owner, tick);
    }

    private void tick() {
        if (owner.isDisposed() || !running) {
            return;
        }
        if (owner.isVisible()) {
            job.schedule();
        } else {
            owner.getDisplay().timerExec(HIDDEN_PERIOD_MS, tick);
        }
    }

    private void deliver(int asked, T answer) {
        if (running && asked == generation.get()) {
            owner.getDisplay().timerExec(PERIOD_MS, tick);
            listener.accept(answer);
        }
    }
}

package dev.weir.ui.editor;

import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/**
 * Runs slow work in a job and hands its result to the UI thread. A new request supersedes the one before it: that one
 * is not started if it is still waiting, and its result is dropped if it is running.
 */
public final class LatestRequest {
    private final AtomicReference<@Nullable Request<?>> latest = new AtomicReference<>();
    private final Widget owner;
    private final Job job;

    private record Request<T>(Callable<T> work, Consumer<T> show) {}

    /** Results are dropped once the owner is disposed. */
    public LatestRequest(String name, Widget owner) {
        this.owner = owner;
        this.job = Job.create(name, monitor -> {
            Request<?> request = latest.get();
            return request == null ? Status.OK_STATUS : run(name, request);
        });
        job.setSystem(true);
        job.setPriority(Job.SHORT);
        owner.addListener(SWT.Dispose, event -> cancel());
    }

    public <T> void submit(long delayMs, Callable<T> work, Consumer<T> show) {
        latest.set(new Request<>(work, show));
        job.cancel();
        job.schedule(delayMs);
    }

    public void cancel() {
        latest.set(null);
        job.cancel();
    }

    private <T> IStatus run(String name, Request<T> request) {
        try {
            T result = request.work().call();
            UiThread.later(owner, () -> {
                if (latest.compareAndSet(request, null)) {
                    request.show().accept(result);
                }
            });
        } catch (Exception e) {
            ILog.of(LatestRequest.class).error(name + " failed", e);
        }
        return Status.OK_STATUS;
    }
}

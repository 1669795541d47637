package dev.weir.ui.server.connection;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.client.ServerException;
import dev.weir.client.WeirClient;
import dev.weir.ui.server.deploy.DeployStatus;
import dev.weir.ui.server.deploy.Report;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.PlatformUI;

/** A server in the Servers view. Each is polled by a job of its own, so one that hangs holds up no other. */
public final class Server {
    private static final long POLL_MS = 2_000;

    private final Address address;
    private final Runnable onChange;
    private final Job poll;
    private volatile State state = State.without("connecting");
    private volatile boolean removed;

    /**
     * What a server said when last asked.
     *
     * @param summary its address, or why there is no client
     */
    public record State(Optional<WeirClient> client, String summary, List<ApplicationStatus> applications) {
        static State without(String reason) {
            return new State(Optional.empty(), reason, List.of());
        }

        public Optional<ApplicationStatus> application(String name) {
            return applications.stream()
                    .filter(found -> found.name().equals(name))
                    .findFirst();
        }
    }

    Server(Address address, Runnable onChange) {
        this.address = address;
        this.onChange = onChange;
        this.poll = Job.createSystem("Asking " + address.name(), monitor -> {
            refresh();
            pollIn(POLL_MS);
        });
    }

    public Address address() {
        return address;
    }

    public String name() {
        return address.name();
    }

    public boolean isLocal() {
        return address instanceof Address.Local;
    }

    public State state() {
        return state;
    }

    /** Asks the server now. Not for the UI thread. */
    public synchronized void refresh() {
        State before = state;
        state = ask();
        if (!state.summary().equals(before.summary()) || !state.applications().equals(before.applications())) {
            onChange.run();
        }
    }

    /** Runs a task in a job, reports a refusal in the status line, and then asks for the new state. */
    public void change(String description, Runnable task) {
        Job.create(description, monitor -> {
                    try {
                        task.run();
                    } catch (ServerException e) {
                        DeployStatus.show(Report.failure(description + " failed. " + e.getMessage()));
                    }
                    refresh();
                })
                .schedule();
    }

    void pollIn(long delayMs) {
        if (!removed
                && PlatformUI.isWorkbenchRunning()
                && !PlatformUI.getWorkbench().isClosing()) {
            poll.schedule(delayMs);
        }
    }

    void stopPolling() {
        removed = true;
        poll.cancel();
    }

    private State ask() {
        try {
            return address.client()
                    .map(client -> new State(Optional.of(client), client.url().getAuthority(), client.applications()))
                    .orElse(State.without("stopped"));
        } catch (IOException | ServerException e) {
            return State.without(String.valueOf(e.getMessage()));
        }
    }
}

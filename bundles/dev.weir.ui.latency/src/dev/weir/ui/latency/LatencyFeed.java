package dev.weir.ui.latency;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.client.ServerException;
import dev.weir.client.WeirClient;
import dev.weir.latency.report.LatencyReport;
import dev.weir.ui.designer.live.Poller;
import dev.weir.ui.server.Servers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Control;

/** The latency of one application on the current server: the one the user chose, or else the last deployed. */
final class LatencyFeed {
    sealed interface Reading {}

    record Measured(List<String> applications, ApplicationStatus status, LatencyReport report) implements Reading {}

    record Unavailable(String reason) implements Reading {}

    private final Poller<Reading> poller;
    private volatile String chosen = "";

    LatencyFeed(Control owner, Consumer<Reading> listener) {
        poller = new Poller<>(owner, "Reading latency", this::read, listener);
    }

    void setRunning(boolean running) {
        poller.setRunning(running);
    }

    void choose(String application) {
        chosen = application;
        poller.refresh();
    }

    /** Sends a command about an application to the server. A refusal is shown as the job's failure. */
    void send(String title, String application, BiConsumer<WeirClient, String> command) {
        Job.create(title, monitor -> {
                    try {
                        Servers.current().ifPresent(client -> command.accept(client, application));
                        poller.refresh();
                        return Status.OK_STATUS;
                    } catch (ServerException e) {
                        return Status.error(e.getMessage(), e);
                    }
                })
                .schedule();
    }

    private Reading read() {
        try {
            return Servers.current()
                    .flatMap(this::read)
                    .orElse(new Unavailable("No application is running. Deploy one to see where its time goes."));
        } catch (ServerException e) {
            return new Unavailable(String.valueOf(e.getMessage()));
        }
    }

    private Optional<Reading> read(WeirClient client) {
        List<ApplicationStatus> all = client.applications().stream()
                .filter(application -> application.state() != ApplicationStatus.State.FAILED)
                .toList();
        List<String> names = all.stream().map(ApplicationStatus::name).toList();
        return all.stream()
                .max(Comparator.comparing(
                                (ApplicationStatus each) -> each.name().equals(chosen))
                        .thenComparingLong(ApplicationStatus::deployedMs))
                .map(status -> new Measured(names, status, client.latency(status.name())));
    }
}

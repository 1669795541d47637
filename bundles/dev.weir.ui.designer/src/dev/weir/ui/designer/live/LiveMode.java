package dev.weir.ui.designer.live;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.client.ServerException;
import dev.weir.client.WeirClient;
import dev.weir.project.Project;
import dev.weir.ui.designer.canvas.DiagramCanvas;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.paint.Readings;
import dev.weir.ui.server.Servers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** While a design's application runs on the current server, shows its figures, and a selected connection's events. */
public final class LiveMode {
    private final DiagramCanvas canvas;
    private final Design design;
    private final EventWatch watch;
    private final Poller<Optional<Sample>> poller;
    private final List<Runnable> listeners = new ArrayList<>();
    private boolean enabled = true;
    private @Nullable Sample sample;

    public LiveMode(DiagramCanvas canvas, EventWatch watch) {
        this.canvas = canvas;
        this.watch = watch;
        design = canvas.design();
        poller = new Poller<>(canvas, "Reading live figures", this::take, this::show);
        poller.setRunning(true);
        design.onChange(this::followSelection);
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public boolean isEnabled() {
        return enabled;
    }

    public void setEnabled(boolean on) {
        enabled = on;
        poller.setRunning(on);
        show(Optional.empty());
    }

    /** A sentence on the application's state, or nothing if it is not deployed. */
    public String summary() {
        if (sample == null) {
            return "";
        }
        ApplicationStatus status = sample.status();
        return status.state() == ApplicationStatus.State.RUNNING
                ? status.name() + " is running. Click a connection to watch its events."
                : status.name() + " is " + status.state().name().toLowerCase(Locale.ROOT)
                        + (status.reason() == null ? "." : ": " + status.reason());
    }

    private Optional<Sample> take() {
        try {
            return Servers.current().map(this::take);
        } catch (ServerException notDeployedOrGone) {
            return Optional.empty();
        }
    }

    private Sample take(WeirClient client) {
        String application = Project.containing(design.file()).name();
        ApplicationStatus status = client.status(application);
        return new Sample(System.nanoTime(), status, client.latency(application));
    }

    private void show(Optional<Sample> next) {
        Sample earlier = sample;
        sample = next.orElse(null);
        canvas.show(next.map(taken -> taken.readingsSince(earlier)).orElse(Readings.NONE));
        followSelection();
        listeners.forEach(Runnable::run);
    }

    private void followSelection() {
        watch.follow(Optional.ofNullable(sample)
                .flatMap(running -> design.selection()
                        .onlyLink()
                        .flatMap(link -> design.insight()
                                .map(insight ->
                                        EventWatch.Target.of(running.status().name(), link, insight.flows(link))))));
    }
}

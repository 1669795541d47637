package dev.weir.ui.server.replay;

import dev.weir.api.admin.Problem;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.api.admin.ReplayedAlert;
import dev.weir.client.ServerException;
import dev.weir.client.Subscription;
import dev.weir.client.WeirClient;
import dev.weir.project.Project;
import dev.weir.ui.editor.Background;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.server.connection.Application;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/** One replay, started in the background. It gathers what the server sends, and tells the UI thread at each report. */
final class Run {
    private final EditedRules rules;
    private final Runnable changed;
    private final CompletableFuture<Subscription> subscription = new CompletableFuture<>();
    private final List<ReplayedAlert> alerts = new ArrayList<>();
    private Optional<ReplayReport> report = Optional.empty();
    private Optional<String> failure = Optional.empty();
    private List<Problem> problems = List.of();
    private boolean ended;

    /** @param problems the errors in the new rules, if those are the failure */
    record State(
            Optional<ReplayReport> report,
            List<ReplayedAlert> alerts,
            boolean ended,
            Optional<String> failure,
            List<Problem> problems) {}

    /** The listener runs on the UI thread, for as long as the widget exists. */
    Run(Application application, EditedRules rules, ReplayOptions options, Widget owner, Consumer<Run> listener) {
        this.rules = rules;
        var due = new AtomicBoolean();
        changed = () -> {
            // Reports that come while the UI thread is behind count as one.
            if (!due.getAndSet(true)) {
                UiThread.later(owner, () -> {
                    due.set(false);
                    listener.accept(this);
                });
            }
        };
        Background.run(
                "Starting a replay",
                monitor -> application
                        .client()
                        .ifPresentOrElse(
                                client -> start(client, application.name(), options),
                                () -> end("The server does not answer.", List.of())));
    }

    private void start(WeirClient client, String application, ReplayOptions options) {
        try {
            Subscription started = client.replay(application, rules.pack(), options, this::add, this::advance);
            subscription.complete(started);
            started.ended()
                    .whenComplete((nothing, broken) -> end(broken == null ? null : broken.getMessage(), List.of()));
        } catch (ServerException e) {
            String first = e.problems().stream()
                    .findFirst()
                    .map(problem -> " %s, line %d: %s".formatted(problem.file(), problem.line(), problem.message()))
                    .orElse("");
            end(e.getMessage() + first, e.problems());
        } catch (IOException e) {
            end("The rules cannot be read: " + e.getMessage(), List.of());
        }
    }

    Project project() {
        return rules.project();
    }

    synchronized State state() {
        return new State(report, List.copyOf(alerts), ended, failure, problems);
    }

    synchronized void stop() {
        ended = true;
        subscription.thenAccept(started -> Background.run("Stopping a replay", monitor -> started.close()));
    }

    private synchronized void add(ReplayedAlert alert) {
        if (!ended) {
            alerts.add(alert);
        }
    }

    private synchronized void advance(ReplayReport latest) {
        if (!ended) {
            report = Optional.of(latest);
            changed.run();
        }
    }

    private synchronized void end(@Nullable String reason, List<Problem> errors) {
        if (!ended) {
            ended = true;
            failure = Optional.ofNullable(reason);
            problems = errors;
            changed.run();
        }
    }
}

package dev.weir.server.deploy;

import dev.weir.api.adapter.Lookups;
import dev.weir.api.admin.Problem;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.network.journal.History;
import dev.weir.network.replay.Replay;
import dev.weir.network.replay.Rules;
import dev.weir.plan.network.ProcessorPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/**
 * What a replay needs of the server. It has a copy of the deployed version of its own, so that it outlasts a
 * redeployment. Closing it uninstalls that, and the new project if there is one.
 */
public final class ReplaySession implements AutoCloseable {
    private final String application;
    private final Deployments server;
    private final History history;
    private final Lookups databases;
    private final InstalledBundle deployed;
    private @Nullable InstalledBundle proposed;

    ReplaySession(String application, Deployments server, History history, Lookups databases, Path deployedJar)
            throws IOException {
        this.application = application;
        this.server = server;
        this.history = history;
        this.databases = databases;
        deployed = server.install(application, deployedJar);
    }

    /** A replay of a whole project. */
    public Replay ofProject(Path jar, ReplayOptions options, Replay.Listener listener) throws IOException {
        proposed = server.install(application, jar);
        return replay(proposed.network().rules(), options, listener);
    }

    /**
     * A replay of the deployed project with one module's text replaced.
     *
     * @param file what messages call the text, and by default the module that it replaces
     * @param replaced a processor or a module
     */
    public Replay ofModule(
            String file, String text, Optional<String> replaced, ReplayOptions options, Replay.Listener listener)
            throws IOException {
        String module = replaced.map(this::moduleCalled).orElseGet(() -> moduleLike(file));
        CompiledNetwork network;
        try {
            network = deployed.network().withModule(module, text, file);
        } catch (RefusedException e) {
            throw new RefusedException(
                    e.status(),
                    file + " cannot run in place of the deployed " + module + ".",
                    e.refusal().problems());
        }
        Replay replay = replay(network.rules(), options, listener);
        for (Problem misfit : network.errors()) {
            replay.note("To deploy the new rules, the network has to change. %s:%d: %s"
                    .formatted(misfit.file(), misfit.line(), misfit.message()));
        }
        return replay;
    }

    private Replay replay(Rules rules, ReplayOptions options, Replay.Listener listener) throws IOException {
        return new Replay(history, databases, deployed.network().rules(), rules, options, listener);
    }

    private String moduleCalled(String name) {
        return processors().stream()
                .filter(processor -> processor.name().equals(name))
                .map(ProcessorPlan::file)
                .findFirst()
                .or(() -> deployedAs(name))
                .orElseThrow(() -> unclear("'%s' has no processor or module '%s'.".formatted(application, name)));
    }

    private String moduleLike(String file) {
        return deployedAs(file)
                .or(() -> sole(processors().stream()
                        .map(ProcessorPlan::file)
                        .distinct()
                        .toList()))
                .orElseThrow(() -> unclear("'%s' has no module named like %s, so say which it replaces: --replace NAME."
                        .formatted(application, file)));
    }

    /** The module with that path, or else the only one with that name. */
    private Optional<String> deployedAs(String file) {
        List<String> modules = deployed.network().modules();
        return modules.contains(file)
                ? Optional.of(file)
                : sole(modules.stream()
                        .filter(module -> nameOf(module).equals(nameOf(file)))
                        .toList());
    }

    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static Optional<String> sole(List<String> candidates) {
        return candidates.size() == 1 ? Optional.of(candidates.getFirst()) : Optional.empty();
    }

    private List<ProcessorPlan> processors() {
        return deployed.network().rules().processors();
    }

    private RefusedException unclear(String problem) {
        String choices = processors().stream()
                .map(processor -> processor.name() + " (" + processor.file() + ")")
                .collect(Collectors.joining(", "));
        return new RefusedException(
                HttpStatus.UNPROCESSABLE_ENTITY_422,
                choices.isEmpty()
                        ? "'" + application + "' has no rules to replace. Give a whole project."
                        : problem + " Its processors are: " + choices + ".");
    }

    @Override
    public void close() throws IOException {
        try (deployed) {
            if (proposed != null) {
                proposed.close();
            }
        }
    }
}

package dev.weir.cli.flink;

import dev.weir.cli.CommandException;
import dev.weir.cli.Terminal;
import dev.weir.cli.WeirCommand;
import dev.weir.cluster.FlinkKit;
import dev.weir.cluster.NetworkJob;
import dev.weir.epl.Severity;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.Networks;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A project that has passed the analyzer, and has nothing that Flink cannot run. */
record FlinkProject(Project project, NetworkJob job) {
    /** Shows the project's errors and warnings. */
    static FlinkProject at(Path path, Terminal terminal) throws IOException {
        Project project = Files.isDirectory(WeirCommand.existing(path)) ? Project.at(path) : Project.containing(path);
        if (project.networkFiles().isEmpty() || project.isLoose()) {
            throw CommandException.usage(
                    path + " is not a project with an .epn file. A job needs one, to say where its events come from.");
        }
        project.classes().requireCompiled();
        NetworkAnalysis analysis = Networks.compile(project.root());
        analysis.diagnostics().stream()
                .filter(found -> found.isError() || found.severity() == Severity.WARNING)
                .forEach(terminal.err()::println);
        NetworkPlan plan = analysis.plan().orElseThrow(() -> CommandException.fault(project.name() + " has errors."));
        return new FlinkProject(project, NetworkJob.of(project, plan));
    }

    void pack(Path jar) throws IOException {
        FlinkKit.installed().pack(job, project, jar);
    }
}

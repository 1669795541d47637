package dev.weir.ui.editor.scenario;

import dev.weir.embed.scenario.Scenario;
import dev.weir.embed.scenario.ScenarioResult;
import dev.weir.embed.scenario.ScenarioRunner;
import dev.weir.project.Project;
import dev.weir.ui.editor.WeirProjects;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;

/** Runs scenario files, and reports after each file. It can be cancelled between scenarios. */
final class TestJob extends Job {
    private final IResource selected;
    private final Consumer<FileResults> onFile;

    /** The results of one file's scenarios. */
    record FileResults(Path file, List<ScenarioResult> results) {
        long failures() {
            return results.stream().filter(result -> !result.passed()).count();
        }
    }

    /** The consumer runs in the job. */
    TestJob(IResource selected, Consumer<FileResults> onFile) {
        super("Running Weir tests");
        this.selected = selected;
        this.onFile = onFile;
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        List<Path> files = files();
        SubMonitor progress = SubMonitor.convert(monitor, files.size());
        for (Path file : files) {
            List<Scenario> scenarios = Scenario.readAll(file);
            SubMonitor inFile = progress.split(1).setWorkRemaining(scenarios.size());
            List<ScenarioResult> results = new ArrayList<>();
            for (Scenario scenario : scenarios) {
                inFile.checkCanceled().split(1);
                results.add(ScenarioRunner.DEFAULT.run(scenario));
            }
            onFile.accept(new FileResults(file, results));
        }
        return Status.OK_STATUS;
    }

    private List<Path> files() {
        if (!selected.isAccessible()) {
            return List.of();
        }
        Path path = WeirProjects.pathOf(selected);
        if (path.toString().endsWith(".scenario.yaml")) {
            return List.of(path);
        }
        List<Path> all =
                WeirProjects.projectOf(selected).map(Project::scenarioFiles).orElse(List.of());
        List<Path> below = all.stream().filter(file -> file.startsWith(path)).toList();
        return below.isEmpty() ? all : below;
    }
}

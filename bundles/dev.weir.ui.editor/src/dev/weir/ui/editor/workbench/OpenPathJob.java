package dev.weir.ui.editor.workbench;

import dev.weir.ide.Language;
import dev.weir.project.Project;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirProjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.part.ISetSelectionTarget;

/** Imports a project, a file's project or a folder of projects, and opens the files to start from. */
public final class OpenPathJob extends Job {
    private final Path path;

    public OpenPathJob(Path path) {
        super("Opening " + path.getFileName());
        this.path = path.toAbsolutePath().normalize();
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        try {
            if (Files.isRegularFile(path)) {
                openFile(monitor);
            } else {
                openFolder(monitor);
            }
            return Status.OK_STATUS;
        } catch (CoreException | IOException e) {
            return Status.error("Cannot open " + path + ": " + e.getMessage(), e);
        }
    }

    private void openFile(IProgressMonitor monitor) throws CoreException {
        Project project = Project.containing(path);
        if (project.isLoose()) {
            WeirProjects.importLooseFile(path);
        } else {
            WeirProjects.importFolder(project.root(), monitor);
        }
        show(List.of(path));
    }

    private void openFolder(IProgressMonitor monitor) throws CoreException, IOException {
        List<IProject> known = List.of(ResourcesPlugin.getWorkspace().getRoot().getProjects());
        List<Path> folders = projectFolders();
        for (Path folder : folders) {
            IProject project = WeirProjects.importFolder(folder, monitor);
            // A project that is not new comes back with the editors that were open last time.
            if (folders.size() == 1 && !known.contains(project)) {
                show(mainFiles(Project.at(folder)));
            }
        }
    }

    /** None for a folder that has nothing to do with Weir: importing it would read all of it and write into it. */
    private List<Path> projectFolders() throws IOException {
        Optional<Project> around = Project.find(path);
        if (around.isPresent()) {
            return List.of(around.get().root());
        }
        try (Stream<Path> listing = Files.list(path)) {
            List<Path> children = listing.sorted().toList();
            return children.stream().anyMatch(Language::isSource)
                    ? List.of(path)
                    : children.stream()
                            .filter(Files::isDirectory)
                            .filter(Project::isRoot)
                            .toList();
        }
    }

    private static List<Path> mainFiles(Project project) {
        return Stream.concat(
                        project.networkFiles().stream().limit(1),
                        project.moduleFiles().stream().limit(1))
                .toList();
    }

    private static void show(List<Path> files) {
        UiThread.later(() -> files.forEach(file -> {
            if (UiThread.page().findView(IPageLayout.ID_PROJECT_EXPLORER) instanceof ISetSelectionTarget explorer) {
                WeirProjects.fileAt(file).map(StructuredSelection::new).ifPresent(explorer::selectReveal);
            }
            Editors.open(file);
        }));
    }
}

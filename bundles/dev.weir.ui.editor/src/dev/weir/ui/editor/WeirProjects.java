package dev.weir.ui.editor;

import dev.weir.project.Project;
import dev.weir.ui.editor.workbench.JavaSetup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;

/** Maps between Eclipse's resources and Weir's projects, which are plain folders. */
public final class WeirProjects {
    private static final Pattern SOURCE_NAME = Pattern.compile(".*\\.(epl|epn|java|jar|properties)");

    private WeirProjects() {}

    /** Adds a folder to the workspace, where it lies, as a Java project. A folder that is there already is refreshed. */
    public static IProject importFolder(Path folder, IProgressMonitor monitor) throws CoreException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        IPath location = IPath.fromPath(folder.toAbsolutePath().normalize());
        IProject project = Stream.of(root().getProjects())
                .filter(known -> location.equals(known.getLocation()))
                .findFirst()
                .orElseGet(() -> unusedProject(location.lastSegment()));
        workspace.run(
                progress -> {
                    if (!project.exists()) {
                        IProjectDescription description = workspace.newProjectDescription(project.getName());
                        boolean inWorkspace =
                                root().getLocation().append(project.getName()).equals(location);
                        description.setLocation(inWorkspace ? null : location);
                        project.create(description, null);
                    }
                    project.open(null);
                    project.refreshLocal(IResource.DEPTH_INFINITE, progress);
                    if (project.getDefaultCharset(false) == null) {
                        project.setDefaultCharset("UTF-8", null);
                    }
                    JavaSetup.configure(project);
                },
                monitor);
        return project;
    }

    /** Adds a file that lies in no project, by a link, so that nothing is written into its folder. */
    public static void importLooseFile(Path file) throws CoreException {
        if (fileAt(file).isEmpty()) {
            IProject project = unusedProject(Project.ofLooseFile(file).name());
            project.create(null);
            project.open(null);
            project.setDefaultCharset("UTF-8", null);
            project.getFile(String.valueOf(file.getFileName())).createLink(file.toUri(), IResource.NONE, null);
        }
    }

    /** The Weir project that a resource is part of. */
    public static Optional<Project> projectOf(IResource resource) {
        if (!resource.isAccessible() || resource.getProject() == null || resource.getLocation() == null) {
            return Optional.empty();
        }
        if (resource.isLinked()) {
            return Optional.of(Project.containing(pathOf(resource)));
        }
        Path top = pathOf(resource.getProject());
        return Project.find(pathOf(resource))
                .filter(project -> project.root().startsWith(top))
                .or(() -> Optional.of(Project.at(top))
                        .filter(project -> !project.moduleFiles().isEmpty()));
    }

    /** What the user is working on: the selection, else the file in the editor, else the only project. UI thread only. */
    public static Optional<IResource> activeResource(IWorkbenchPage page) {
        Optional<IResource> selected = page.getSelection() instanceof IStructuredSelection selection
                ? Optional.ofNullable(Adapters.adapt(selection.getFirstElement(), IResource.class))
                : Optional.empty();
        IProject[] projects = root().getProjects();
        return selected.or(() -> Optional.ofNullable(page.getActiveEditor())
                        .map(IEditorPart::getEditorInput)
                        .map(input -> Adapters.adapt(input, IResource.class)))
                .or(() -> projects.length == 1 ? Optional.of(projects[0]) : Optional.empty());
    }

    /** The workspace's file for a path; where projects nest, the innermost one's. */
    public static Optional<IFile> fileAt(Path path) {
        return Stream.of(root().findFilesForLocationURI(path.toUri()))
                .filter(file -> file.getProject().isOpen())
                .min(Comparator.comparingInt(file -> file.getFullPath().segmentCount()));
    }

    /** As {@link #fileAt}, for a file that may have been written behind Eclipse's back. Not for the UI thread. */
    public static Optional<IFile> refreshedFileAt(Path path) throws CoreException {
        Optional<IFile> file = fileAt(path).filter(found -> Files.exists(path));
        if (file.isPresent()) {
            file.get().refreshLocal(IResource.DEPTH_ZERO, null);
        }
        return file;
    }

    /** The changed files that are checked and deployed: not for their markers, nor what a compiler or adapter writes. */
    public static Stream<IResource> changedSources(IResourceDelta delta) {
        IResource resource = delta.getResource();
        if (resource.getType() != IResource.FILE) {
            return resource.getName().startsWith(".")
                    ? Stream.empty()
                    : Stream.of(delta.getAffectedChildren()).flatMap(WeirProjects::changedSources);
        }
        boolean changed = delta.getKind() != IResourceDelta.CHANGED || (delta.getFlags() & IResourceDelta.CONTENT) != 0;
        return changed && SOURCE_NAME.matcher(resource.getName()).matches() ? Stream.of(resource) : Stream.empty();
    }

    public static Path pathOf(IResource resource) {
        return resource.getLocation().toPath();
    }

    private static IProject unusedProject(String name) {
        IProject project = root().getProject(name);
        for (int suffix = 2; project.exists(); suffix++) {
            project = root().getProject(name + "-" + suffix);
        }
        return project;
    }

    private static IWorkspaceRoot root() {
        return ResourcesPlugin.getWorkspace().getRoot();
    }
}

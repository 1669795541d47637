package dev.weir.ui.editor.analysis;

import dev.weir.ide.Language;
import dev.weir.ui.editor.WeirProjects;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/** Checks the projects that have changed, once typing pauses, and shows what it finds as markers. */
final class CheckJob extends Job {
    private static final long PAUSE_MS = 150;

    private final Analysis analysis;
    private final Set<IProject> pending = ConcurrentHashMap.newKeySet();

    CheckJob(Analysis analysis) {
        super("Checking Weir projects");
        this.analysis = analysis;
        setSystem(true);
    }

    void request(IProject project) {
        pending.add(project);
        cancel();
        schedule(PAUSE_MS);
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        for (IProject project : List.copyOf(pending)) {
            pending.remove(project);
            try {
                check(project);
            } catch (CoreException | RuntimeException e) {
                if (!changedMeanwhile(project)) {
                    ILog.of(CheckJob.class).error("Cannot check " + project.getName(), e);
                }
            }
        }
        return Status.OK_STATUS;
    }

    /** A check may fail if its project is deleted or rewritten under it. That shows only once the change has ended. */
    private boolean changedMeanwhile(IProject project) {
        try {
            getJobManager().beginRule(project, null);
            return !project.isAccessible() || pending.contains(project);
        } finally {
            getJobManager().endRule(project);
        }
    }

    private void check(IProject project) throws CoreException {
        List<FileProblems> results = new ArrayList<>();
        for (IFile file : sourcesOf(project)) {
            if (pending.contains(project)) {
                return;
            }
            Path path = WeirProjects.pathOf(file);
            String text = analysis.textOf(path);
            results.add(FileProblems.find(file, text, analysis.sessionFor(path).service()));
        }
        ResourcesPlugin.getWorkspace().run(monitor -> show(project, results), null, IWorkspace.AVOID_UPDATE, null);
    }

    /** After a further edit the positions are wrong, and the next check is on its way. */
    private void show(IProject project, List<FileProblems> results) throws CoreException {
        for (FileProblems problems : results) {
            if (!pending.contains(project)) {
                problems.showAsMarkers();
            }
        }
    }

    private static List<IFile> sourcesOf(IProject project) throws CoreException {
        List<IFile> files = new ArrayList<>();
        if (project.isAccessible()) {
            project.accept(resource -> {
                if (resource.isDerived() || resource.getName().startsWith(".")) {
                    return false;
                }
                if (resource instanceof IFile file
                        && file.getLocation() != null
                        && Language.isSource(WeirProjects.pathOf(file))) {
                    files.add(file);
                }
                return true;
            });
        }
        return files;
    }
}

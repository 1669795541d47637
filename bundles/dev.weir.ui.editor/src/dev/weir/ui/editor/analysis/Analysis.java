package dev.weir.ui.editor.analysis;

import dev.weir.project.Project;
import dev.weir.ui.editor.WeirProjects;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;

/** Watches editors and the workspace, and has a project checked again whenever anything in it changes. */
public final class Analysis {
    private static final Analysis INSTANCE = new Analysis();

    private final Map<Project, ProjectSession> sessions = new ConcurrentHashMap<>();
    private final OpenTexts openTexts = new OpenTexts(this::textChanged);
    private final CheckJob checks = new CheckJob(this);
    private final AtomicBoolean started = new AtomicBoolean();

    private Analysis() {}

    /** The workbench's one analysis, which starts with the first call. */
    public static Analysis get() {
        if (!INSTANCE.started.getAndSet(true)) {
            INSTANCE.start();
        }
        return INSTANCE;
    }

    public Map<Path, String> openTexts() {
        return openTexts.snapshot();
    }

    /** A file's text as its editor holds it, or would. Empty if the file is gone. */
    public String textOf(Path file) {
        String open = openTexts.snapshot().get(file);
        try {
            return open != null
                    ? open
                    : new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "");
        } catch (NoSuchFileException gone) {
            return "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ProjectSession sessionFor(Path file) {
        Project project =
                WeirProjects.fileAt(file).flatMap(WeirProjects::projectOf).orElseGet(() -> Project.containing(file));
        return sessions.computeIfAbsent(project, key -> new ProjectSession(key, openTexts));
    }

    private void start() {
        openTexts.start();
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        workspace.addResourceChangeListener(this::resourcesChanged, IResourceChangeEvent.POST_CHANGE);
        Stream.of(workspace.getRoot().getProjects()).forEach(checks::request);
    }

    private void textChanged(Path path) {
        WeirProjects.fileAt(path).map(IFile::getProject).ifPresent(checks::request);
    }

    private void resourcesChanged(IResourceChangeEvent event) {
        for (IResourceDelta delta : event.getDelta().getAffectedChildren()) {
            IProject project = delta.getResource().getProject();
            if (!project.isOpen() || project.getLocation() == null) {
                sessions.keySet()
                        .removeIf(key -> WeirProjects.fileAt(key.root().resolve(".project"))
                                .isEmpty());
            } else if (WeirProjects.changedSources(delta).findAny().isPresent()) {
                sessions.values().forEach(ProjectSession::noteDiskChange);
                checks.request(project);
            }
        }
    }
}

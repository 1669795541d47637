package dev.weir.ui.editor.analysis;

import dev.weir.ide.LanguageService;
import dev.weir.project.Project;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One project's language service. Changes are only noted where they happen, which is often the UI thread, and are
 * passed on by the next background thread that needs the service.
 */
final class ProjectSession {
    private final Path root;
    private final OpenTexts openTexts;
    private final LanguageService service;
    private final AtomicBoolean diskChanged = new AtomicBoolean();
    private final Map<Path, String> passedOn = new HashMap<>();

    ProjectSession(Project project, OpenTexts openTexts) {
        this.root = project.root();
        this.openTexts = openTexts;
        this.service = project.isLoose() && project.networkFiles().isEmpty()
                ? new LanguageService()
                : new LanguageService(root);
    }

    void noteDiskChange() {
        diskChanged.set(true);
    }

    synchronized LanguageService service() {
        if (diskChanged.getAndSet(false)) {
            service.refresh();
        }
        Map<Path, String> texts = openTexts.snapshot();
        for (Path file : List.copyOf(passedOn.keySet())) {
            if (!texts.containsKey(file)) {
                passedOn.remove(file);
                service.clearText(file);
            }
        }
        texts.forEach((file, text) -> {
            if (file.startsWith(root) && !text.equals(passedOn.put(file, text))) {
                service.setText(file, text);
            }
        });
        return service;
    }
}

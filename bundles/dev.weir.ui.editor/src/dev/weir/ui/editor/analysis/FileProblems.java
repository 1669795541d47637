package dev.weir.ui.editor.analysis;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.ide.LanguageService;
import dev.weir.ide.QuickFix;
import dev.weir.ui.editor.WeirProjects;
import dev.weir.ui.editor.WeirUi;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.QualifiedName;

/**
 * What a check found in one text. The quick fixes are worked out with it, since Eclipse asks for them on the UI thread.
 */
public record FileProblems(IFile file, String text, List<Diagnostic> diagnostics, List<QuickFix> fixes) {
    /** Each marker costs the UI thread an annotation, and nobody reads the thousandth. Errors are shown first. */
    private static final int MAX_MARKERS = 200;

    private static final QualifiedName SHOWN = new QualifiedName("dev.weir.ui.editor", "problems");
    private static final String INDEX = "index";

    static FileProblems find(IFile file, String text, LanguageService service) {
        Path path = WeirProjects.pathOf(file);
        List<Diagnostic> diagnostics = service.diagnostics(path).stream()
                .sorted(Comparator.comparingInt(diagnostic -> -severityOf(diagnostic)))
                .limit(MAX_MARKERS)
                .toList();
        List<QuickFix> fixes =
                diagnostics.isEmpty() ? List.of() : service.quickFixes(path, new Range(0, text.length()));
        return new FileProblems(file, text, diagnostics, fixes);
    }

    /** The findings that a file's markers show now. */
    public static Optional<FileProblems> shownOn(IResource file) {
        try {
            return Optional.ofNullable((FileProblems) file.getSessionProperty(SHOWN));
        } catch (CoreException fileIsGone) {
            return Optional.empty();
        }
    }

    public List<QuickFix> fixesFor(IMarker marker) {
        int index = marker.getAttribute(INDEX, Integer.MAX_VALUE);
        return fixes.stream()
                .filter(fix -> index < diagnostics.size() && fix.diagnostic().equals(diagnostics.get(index)))
                .toList();
    }

    void showAsMarkers() throws CoreException {
        if (!file.exists() || shownOn(file).equals(Optional.of(this))) {
            return;
        }
        file.setSessionProperty(SHOWN, this);
        file.deleteMarkers(WeirUi.PROBLEM_MARKER, false, IResource.DEPTH_ZERO);
        for (int i = 0; i < diagnostics.size(); i++) {
            file.createMarker(WeirUi.PROBLEM_MARKER, attributesOf(i));
        }
    }

    private Map<String, Object> attributesOf(int index) {
        Diagnostic diagnostic = diagnostics.get(index);
        // Something that is missing at the end has no text of its own to underline.
        int start = Math.clamp(diagnostic.range().offset(), 0, Math.max(0, text.length() - 1));
        int end = Math.min(text.length(), Math.max(start + 1, diagnostic.range().end()));
        return Map.of(
                IMarker.MESSAGE,
                diagnostic.message() + " [" + diagnostic.code() + "]",
                IMarker.SEVERITY,
                severityOf(diagnostic),
                IMarker.CHAR_START,
                start,
                IMarker.CHAR_END,
                end,
                IMarker.LINE_NUMBER,
                diagnostic.line(),
                INDEX,
                index);
    }

    private static int severityOf(Diagnostic diagnostic) {
        return switch (diagnostic.severity()) {
            case ERROR -> IMarker.SEVERITY_ERROR;
            case WARNING -> IMarker.SEVERITY_WARNING;
            case HINT -> IMarker.SEVERITY_INFO;
        };
    }
}

package dev.weir.ui.server.console;

import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.WeirProjects;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.jspecify.annotations.Nullable;

/** Turns the places that the Console mentions into links. A pattern's first group is the text to underline. */
final class SourceLinks implements IPatternMatchListener {
    private final Pattern pattern;
    private final Function<Matcher, Optional<Place>> resolver;
    private @Nullable TextConsole console;

    private record Place(Path file, int line, int column) implements IHyperlink {
        @Override
        public void linkActivated() {
            Editors.goTo(file, line, column);
        }

        @Override
        public void linkEntered() {}

        @Override
        public void linkExited() {}
    }

    private SourceLinks(String pattern, Function<Matcher, Optional<Place>> resolver) {
        this.pattern = Pattern.compile(pattern, Pattern.MULTILINE);
        this.resolver = resolver;
    }

    /** Only files that a deployment reported, so that no line of a server's log can link to any file it likes. */
    static SourceLinks toProblems(Map<String, Path> reportedFiles) {
        return new SourceLinks(
                "^  (([^:\\n]+):(\\d{1,9}):(\\d{1,9})):",
                match -> Optional.ofNullable(reportedFiles.get(match.group(2)))
                        .map(file ->
                                new Place(file, Integer.parseInt(match.group(3)), Integer.parseInt(match.group(4)))));
    }

    static SourceLinks toStackFrames() {
        return new SourceLinks("\\b(((?:\\w+\\.){0,30})[\\w$]+\\.[\\w$<>]+\\((\\w+\\.java):(\\d{1,9})\\))", match -> {
            String source = "src/" + match.group(2).replace('.', '/') + match.group(3);
            return Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                    .map(project -> project.getFile(source))
                    .filter(IFile::exists)
                    .findFirst()
                    .map(file -> new Place(WeirProjects.pathOf(file), Integer.parseInt(match.group(4)), 1));
        });
    }

    @Override
    public void matchFound(PatternMatchEvent event) {
        if (console == null) {
            return;
        }
        try {
            Matcher match = pattern.matcher(console.getDocument().get(event.getOffset(), event.getLength()));
            Optional<Place> place = match.find() ? resolver.apply(match) : Optional.empty();
            if (place.isPresent()) {
                console.addHyperlink(
                        place.get(),
                        event.getOffset() + match.start(1),
                        match.group(1).length());
            }
        } catch (BadLocationException e) {
            ILog.of(SourceLinks.class).info("A line left the Console before it could be linked", e);
        }
    }

    @Override
    public void connect(TextConsole connected) {
        console = connected;
    }

    @Override
    public void disconnect() {
        console = null;
    }

    @Override
    public String getPattern() {
        return pattern.pattern();
    }

    @Override
    public int getCompilerFlags() {
        return pattern.flags();
    }

    @Override
    public @Nullable String getLineQualifier() {
        return null;
    }
}

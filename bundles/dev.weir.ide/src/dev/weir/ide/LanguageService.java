package dev.weir.ide;

import static java.util.Objects.requireNonNull;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.format.EplFormatter;
import dev.weir.epl.format.TextEdit;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.syntax.NetworkFormatter;
import dev.weir.ide.assist.NetworkCompletion;
import dev.weir.ide.assist.NetworkHover;
import dev.weir.ide.assist.QuickFixes;
import dev.weir.ide.assist.RuleCompletion;
import dev.weir.ide.assist.RuleHover;
import dev.weir.ide.check.Snapshot;
import dev.weir.ide.structure.Colours;
import dev.weir.ide.structure.Folding;
import dev.weir.ide.structure.NetworkOutline;
import dev.weir.ide.structure.RuleOutline;
import dev.weir.ide.symbols.Navigator;
import dev.weir.ide.symbols.Renamer;
import dev.weir.project.Project;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an editor asks about EPL and networks, with no user interface. Files are absolute paths, and places
 * are offsets in a file's current text: the one last given to {@link #setText}, or else the one on disk.
 *
 * <p>Any thread may call any method. Those that change texts, and {@link #tokens}, return at once; the others may
 * analyze the project first, so keep them off a UI thread. Each answer comes from one consistent state of the project.
 */
public final class LanguageService {
    private static final Pattern USES = Pattern.compile("(?im)(^|;)\\h*uses\\s");

    private final @Nullable Path folder;
    private final Map<Path, String> unsaved = new ConcurrentHashMap<>();
    private volatile Map<Project, Snapshot> snapshots = new ConcurrentHashMap<>();

    /** For files anywhere. A file that lies in no project stands alone. */
    public LanguageService() {
        this.folder = null;
    }

    /** For a folder that counts as a project whatever it holds. */
    public LanguageService(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** The colours that need no analysis. */
    public static List<Highlight> tokens(Language language, String text) {
        return Colours.lexical(language, text);
    }

    public void setText(Path file, String text) {
        unsaved.put(file, text);
    }

    /** Goes back to the file's text on disk. */
    public void clearText(Path file) {
        unsaved.remove(file);
    }

    /** Forgets what was read from disk, after a file or a Java class has changed there. */
    public void refresh() {
        snapshots = new ConcurrentHashMap<>();
    }

    public String text(Path file) {
        String text = unsaved.get(file);
        return text != null ? text : snapshot(file).sources().text(file);
    }

    /** The folder's project as it stands now, unsaved texts included. */
    public ProjectSources sources() {
        return snapshot(ownFolder()).sources();
    }

    /** Errors and advice, in order of position. */
    public List<Diagnostic> diagnostics(Path file) {
        return snapshot(file).diagnostics(file);
    }

    /** Those of every EPL and network file of the folder's project, with an empty list for a clean file. */
    public Map<Path, List<Diagnostic>> diagnostics() {
        return diagnosticsAround(ownFolder());
    }

    /** The same, for the project that a file lies in. */
    public Map<Path, List<Diagnostic>> diagnosticsAround(Path file) {
        Snapshot snapshot = snapshot(file);
        Map<Path, List<Diagnostic>> byFile = new TreeMap<>();
        snapshot.files().forEach(each -> byFile.put(each, snapshot.diagnostics(each)));
        return byFile;
    }

    /** The colours of names, which go on top of {@link #tokens}. */
    public List<Highlight> highlights(Path file) {
        return Colours.semantic(snapshot(file), file);
    }

    /** Proposals that fit the word before the offset, best first. */
    public List<Completion> complete(Path file, int offset) {
        Snapshot snapshot = snapshot(file);
        int cursor = Math.clamp(offset, 0, snapshot.sources().text(file).length());
        return Language.of(file) == Language.EPN
                ? NetworkCompletion.at(snapshot, file, cursor)
                : RuleCompletion.at(snapshot, file, cursor);
    }

    public Optional<Hover> hover(Path file, int offset) {
        return Language.of(file) == Language.EPN
                ? NetworkHover.at(snapshot(file), file, offset)
                : RuleHover.at(snapshot(file), file, offset);
    }

    /** Where the name at the offset is declared, which may be in Java. */
    public List<Location> definition(Path file, int offset) {
        return new Navigator(snapshot(file)).definition(file, offset);
    }

    /** Every place that names the same thing, its declaration included. The file may be a Java source. */
    public List<Location> references(Path file, int offset) {
        return new Navigator(snapshot(file)).references(file, offset);
    }

    /** The name that a rename at this offset would change. */
    public Location renameTarget(Path file, int offset) throws RenameRefusedException {
        return new Renamer(snapshot(file)).nameAt(file, offset);
    }

    public Rename rename(Path file, int offset, String newName) throws RenameRefusedException {
        return new Renamer(snapshot(file)).rename(file, offset, newName);
    }

    public List<OutlineItem> outline(Path file) {
        return Language.of(file) == Language.EPN
                ? NetworkOutline.of(snapshot(file).network(file))
                : RuleOutline.of(snapshot(file).sources().rules(file));
    }

    /** The statement that the cursor is in, or on the line of. Its name is the one that the engine knows it by. */
    public Optional<OutlineItem> statementAt(Path file, int offset) {
        SourceFile source = snapshot(file).sources().source(file);
        List<OutlineItem> items = outline(file);
        return items.stream()
                .filter(item -> item.range().touches(offset))
                .findFirst()
                .or(() -> items.reversed().stream()
                        .filter(item -> item.range().end() <= offset
                                && source.lineAt(item.range().end()) == source.lineAt(offset))
                        .findFirst());
    }

    /** Statements and comments that take more than one line. */
    public List<Range> folding(Path file) {
        return Folding.of(snapshot(file), file);
    }

    public List<TextEdit> format(Path file) {
        return Language.of(file) == Language.EPN
                ? NetworkFormatter.format(text(file))
                : EplFormatter.edits(snapshot(file).sources().syntax(file));
    }

    /** The fixes for the diagnostics that touch a range. */
    public List<QuickFix> quickFixes(Path file, Range range) {
        return QuickFixes.of(snapshot(file), file, range);
    }

    private Path ownFolder() {
        return requireNonNull(folder, "This service has no folder of its own");
    }

    private Snapshot snapshot(Path file) {
        Project project = projectOf(file);
        return snapshots.compute(project, (key, previous) -> {
            Map<Path, String> texts = new HashMap<>(unsaved);
            texts.keySet().removeIf(other -> !projectOf(other).equals(project));
            return (previous == null ? Snapshot.of(project) : previous).withUnsaved(texts);
        });
    }

    private Project projectOf(Path file) {
        if (folder == null || !file.startsWith(folder)) {
            // As on the command line, a loose module that uses others finds them in its own folder.
            Project project = Project.containing(file);
            return project.isLoose()
                            && USES.matcher(unsaved.getOrDefault(file, "")).find()
                    ? Project.at(project.root())
                    : project;
        }
        return Project.find(file)
                .filter(nested -> nested.root().startsWith(folder))
                .orElse(Project.at(folder));
    }
}

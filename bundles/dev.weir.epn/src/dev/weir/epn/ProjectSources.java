package dev.weir.epn;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.EventType;
import dev.weir.epl.Analysis;
import dev.weir.epl.AnalysisOptions;
import dev.weir.epl.Epl;
import dev.weir.epl.SourceFile;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.UsedModules;
import dev.weir.project.FileTree;
import dev.weir.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A project's files and classes as they stood at one moment, with any unsaved texts in place of what is on disk. Files
 * are read, parsed and analyzed when first asked for, and then remembered. Safe for any thread.
 *
 * <p>Diagnostics and plans name a file by its path {@linkplain #relative relative} to the project.
 */
public final class ProjectSources {
    private final Project project;
    private final ProjectTypes types;
    private final Map<Path, String> unsaved;
    private final List<Path> moduleFiles;
    private final List<Path> networkFiles;
    private final Map<Path, Boolean> present = new ConcurrentHashMap<>();
    private final Map<Path, String> texts = new ConcurrentHashMap<>();
    private final Map<Path, ModuleSyntax> parsed = new ConcurrentHashMap<>();
    private final Map<List<Object>, RuleFile> analyzed = new ConcurrentHashMap<>();

    private ProjectSources(Project project, ProjectTypes types, Map<Path, String> unsaved) {
        this.project = project;
        this.types = types;
        this.unsaved = Map.copyOf(unsaved);
        this.moduleFiles = withUnsaved(project.moduleFiles(), ".epl");
        this.networkFiles = withUnsaved(project.networkFiles(), ".epn");
    }

    /** Compiles the project's Java if it has changed. */
    public static ProjectSources onDisk(Project project) {
        return new ProjectSources(project, ProjectTypes.of(project.classes()), Map.of());
    }

    /** Takes the project's classes from a loader of the caller's. */
    public static ProjectSources onDisk(Project project, ClassLoader classes) {
        return new ProjectSources(
                project, new ProjectTypes(classes, project.classes().classNames()), Map.of());
    }

    /** The same project with other unsaved texts. What they do not affect is not read or analyzed again. */
    public ProjectSources withUnsaved(Map<Path, String> newTexts) {
        ProjectSources next = new ProjectSources(project, types, newTexts);
        Predicate<Path> same = file -> Objects.equals(unsaved.get(file), newTexts.get(file));
        texts.forEach((file, text) -> {
            if (same.test(file)) {
                next.texts.put(file, text);
            }
        });
        parsed.forEach((file, syntax) -> {
            if (same.test(file)) {
                next.parsed.put(file, syntax);
            }
        });
        if (moduleFiles.equals(next.moduleFiles) && parsed.keySet().stream().allMatch(same)) {
            next.analyzed.putAll(analyzed);
        }
        return next;
    }

    public Project project() {
        return project;
    }

    public List<Path> moduleFiles() {
        return moduleFiles;
    }

    public List<Path> networkFiles() {
        return networkFiles;
    }

    /** The project's classes, and the adapters that it can use. */
    public ProjectTypes types() {
        return types;
    }

    /** A file's text; empty if there is no such file. */
    public String text(Path file) {
        return texts.computeIfAbsent(file, path -> unsaved.containsKey(path) ? unsaved.get(path) : read(path));
    }

    public SourceFile source(Path file) {
        return new SourceFile(relative(file), text(file));
    }

    /** With forward slashes on every system. */
    public String relative(Path file) {
        return project.root()
                .relativize(file)
                .toString()
                .replace(file.getFileSystem().getSeparator(), "/");
    }

    /** Empty if the text is not a path, or leads out of the project. */
    public Optional<Path> resolve(String relative) {
        try {
            return Optional.of(project.root().resolve(relative).normalize())
                    .filter(file -> file.startsWith(project.root())
                            && !Path.of(relative).isAbsolute());
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    /** The answer stays the same, even if the file is created or deleted afterwards. */
    boolean exists(Path file) {
        return unsaved.containsKey(file) || present.computeIfAbsent(file, Files::isRegularFile);
    }

    public ModuleSyntax syntax(Path module) {
        return parsed.computeIfAbsent(module, file -> ModuleSyntax.parse(source(file)));
    }

    /** A module, then those that run with it because it {@code uses} them. */
    public List<Path> withUsed(Path module) {
        return UsedModules.closure(List.of(module), moduleFiles, this::syntax);
    }

    /** A module apart from any processor, whose parameters need no values. */
    public RuleFile rules(Path module) {
        return analyzed.computeIfAbsent(
                List.of(module), key -> analyze(module, options(module).allowingUnboundParameters()));
    }

    /** A module as a processor runs it. */
    RuleFile rules(Path module, Map<String, Object> parameters) {
        if (withUsed(module).stream().noneMatch(file -> text(file).contains("?")) && !borrowsParameters(module)) {
            return rules(module);
        }
        return analyzed.computeIfAbsent(
                List.of(module, parameters),
                key -> analyze(module, options(module).withParameters(parameters)));
    }

    /** Whether an expression from another file brings a {@code ?} in. A plain one leaves no plan and no error. */
    private boolean borrowsParameters(Path module) {
        Analysis unbound = rules(module).analysis();
        return !unbound.parameters().isEmpty()
                || unbound.plan().isEmpty() && unbound.errors().isEmpty();
    }

    /** What analyzing a module of this project takes. */
    public AnalysisOptions options(Path module) {
        return AnalysisOptions.DEFAULT
                .withClasses(types.loader(), types.classNames())
                .withShared(moduleFiles.stream()
                        .filter(file -> !file.equals(module))
                        .map(this::syntax)
                        .toList());
    }

    /** The event types that the project's modules know, one for each name. */
    public List<EventType> eventTypes() {
        Map<String, EventType> byName = new TreeMap<>();
        moduleFiles.forEach(
                file -> rules(file).analysis().eventTypes().forEach(type -> byName.putIfAbsent(type.name(), type)));
        return List.copyOf(byName.values());
    }

    /** The type of this name in one of the preferred modules, or else in any, or else the Java class of that name. */
    Optional<EventType> eventType(String name, List<RuleFile> preferred) {
        Predicate<EventType> named = type -> type.name().equals(name) || name.equals(type.javaClass());
        return preferred.stream()
                .flatMap(rules -> rules.analysis().eventTypes().stream())
                .filter(named)
                .findFirst()
                .or(() -> eventTypes().stream().filter(named).findFirst())
                .or(() -> types.eventClass(name).map(type -> Epl.eventTypeOf(type.getSimpleName(), type)));
    }

    private RuleFile analyze(Path module, AnalysisOptions options) {
        return new RuleFile(
                module,
                syntax(module),
                Epl.analyzeParsed(withUsed(module).stream().map(this::syntax).toList(), options));
    }

    private List<Path> withUnsaved(List<Path> onDisk, String suffix) {
        Stream<Path> added =
                unsaved.keySet().stream().filter(file -> FileTree.hasSuffix(file, suffix) && !Files.exists(file));
        return Stream.concat(onDisk.stream(), added).distinct().sorted().toList();
    }

    private static String read(Path file) {
        try {
            return Files.isRegularFile(file) ? decode(Files.readAllBytes(file)) : "";
        } catch (NoSuchFileException justDeleted) {
            return "";
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }

    /** UTF-16 if it has a byte-order mark, else UTF-8 if it can be, else Windows-1252. The mark is left out. */
    private static String decode(byte[] bytes) {
        if (bytes.length > 1 && (bytes[0] == -1 && bytes[1] == -2 || bytes[0] == -2 && bytes[1] == -1)) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}

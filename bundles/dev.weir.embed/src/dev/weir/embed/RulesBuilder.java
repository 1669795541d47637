package dev.weir.embed;

import dev.weir.api.EventType;
import dev.weir.api.adapter.Lookups;
import dev.weir.engine.AuditListener;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.FailureListener;
import dev.weir.epl.Analysis;
import dev.weir.epl.AnalysisOptions;
import dev.weir.epl.Epl;
import dev.weir.epl.SourceFile;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.UsedModules;
import dev.weir.project.Project;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers what {@link Rules} are made from. It can compile again after a change, such as of a parameter. */
public final class RulesBuilder {
    private final List<ModuleSyntax> modules = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();
    private final Map<String, EventType> eventTypes = new LinkedHashMap<>();
    private final Map<String, Object> parameters = new LinkedHashMap<>();
    private @Nullable ClassLoader classLoader;
    private @Nullable Project project;
    private EngineOptions options = EngineOptions.defaults();

    RulesBuilder() {}

    /** Adds statements. Those added later can use what earlier ones declare. */
    public RulesBuilder epl(String text) {
        return epl(modules.isEmpty() ? "rules" : "rules-" + (modules.size() + 1), text);
    }

    /** Adds statements under a name that diagnostics give as their file. */
    public RulesBuilder epl(String name, String text) {
        modules.add(ModuleSyntax.parse(new SourceFile(name, text)));
        return this;
    }

    /**
     * Adds a file's statements, and those of the modules that it {@code uses}. The first file brings the {@linkplain
     * #project(Project) project} that it lies in, if any.
     */
    public RulesBuilder file(Path file) {
        return file(file, ProjectRules.read(file).text());
    }

    /** The same, with a text in place of what is on disk, such as an editor's. */
    public RulesBuilder file(Path file, String text) {
        epl(file.toString(), text);
        files.add(file.toAbsolutePath().normalize());
        if (project == null) {
            project = ProjectRules.projectOf(modules.getLast().file(), file).orElse(null);
        }
        return this;
    }

    /** The project that was named, or that the first file lies in. */
    public Optional<Project> project() {
        return Optional.ofNullable(project);
    }

    /** Lets the rules use a project's classes, and the imports and types that its other files declare. */
    public RulesBuilder project(Project newProject) {
        project = newProject;
        return this;
    }

    /** Declares a record or bean as the event type of its simple name. */
    public RulesBuilder eventType(Class<?> eventClass) {
        return eventType(eventClass.getSimpleName(), eventClass);
    }

    /** Declares a record or bean as an event type. The first such class gives the {@link #classLoader}. */
    public RulesBuilder eventType(String name, Class<?> eventClass) {
        if (classLoader == null) {
            classLoader = eventClass.getClassLoader();
        }
        return eventType(Epl.eventTypeOf(name, eventClass));
    }

    /** Declares a type without a {@code create schema}. */
    public RulesBuilder eventType(EventType type) {
        eventTypes.put(type.name(), type);
        return this;
    }

    /** Lets the rules import and call this loader's classes. Without one, they can call only parts of the JDK. */
    public RulesBuilder classLoader(ClassLoader loader) {
        classLoader = loader;
        return this;
    }

    /** Binds {@code ?:name} to a number, a boolean, a string or a list. Text is converted to the type needed. */
    public RulesBuilder parameter(String name, Object value) {
        parameters.put(name, value);
        return this;
    }

    /** Binds a plain {@code ?}. They count from 1, in the order of the text. */
    public RulesBuilder parameter(int position, Object value) {
        return parameter(String.valueOf(position), value);
    }

    /** The zone of schedules, calendar periods and date-time methods. The default is UTC. */
    public RulesBuilder zone(ZoneId zone) {
        options = options.withZone(zone);
        return this;
    }

    /** Hears of a statement or listener that throws. By default the call that sent the event throws. */
    public RulesBuilder onFailure(FailureListener listener) {
        options = options.withFailures(listener);
        return this;
    }

    /** Answers the rules' {@code sql:} look-ups. By default each one fails. */
    public RulesBuilder lookups(Lookups lookups) {
        options = options.withLookups(lookups);
        return this;
    }

    /** Hears why each statement with {@code @Audit} fires, or where an event stops in it. */
    public RulesBuilder onAudit(AuditListener listener) {
        options = options.withAudit(listener);
        return this;
    }

    /** Whether the engine uses its fused operators, as it does by default. The rows are the same either way. */
    public RulesBuilder rewrites(boolean enabled) {
        options = options.withRewrites(enabled);
        return this;
    }

    /**
     * @throws CompileException with every error in the rules
     * @throws dev.weir.project.ProjectException in its place, if the project's Java has errors, which may be the cause
     */
    public Rules compile() {
        AnalysisOptions known = analysisOptions();
        ClassLoader loader = known.classLoader();
        Sources sources = new Sources(withUsed(known), known);
        Analysis analysis = sources.analyze();
        if (analysis.plan().isEmpty() && project != null) {
            project.classes().requireCompiled();
        }
        return new Rules(sources, analysis, loader == null ? options : options.withClasses(loader));
    }

    /** The texts added so far, then those of the modules that they use. */
    public List<SourceFile> sources() {
        return withUsed(analysisOptions()).stream().map(ModuleSyntax::file).toList();
    }

    /** What the analyzer makes of the rules so far. Errors are in the result, and parameters may lack values. */
    public Analysis analyze() {
        AnalysisOptions known = analysisOptions();
        return Epl.analyzeParsed(withUsed(known), known.allowingUnboundParameters());
    }

    private List<ModuleSyntax> withUsed(AnalysisOptions known) {
        return UsedModules.closure(modules, known.shared(), module -> module);
    }

    private AnalysisOptions analysisOptions() {
        AnalysisOptions known =
                AnalysisOptions.DEFAULT.withEventTypes(eventTypes.values()).withParameters(parameters);
        if (project != null) {
            known = ProjectRules.sharedBy(project, files, known);
        }
        return classLoader == null ? known : known.withClasses(classLoader, List.of());
    }
}

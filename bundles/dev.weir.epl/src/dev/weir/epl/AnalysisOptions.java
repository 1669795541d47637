package dev.weir.epl;

import dev.weir.api.EventType;
import dev.weir.epl.syntax.ModuleSyntax;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the analyzer knows besides the files themselves.
 *
 * @param eventTypes types that need no {@code create schema}; one that a file declares takes precedence
 * @param shared the project's other files. Their imports apply, their schemas and expressions are declared when used,
 *     and their module names satisfy {@code uses}; none of their statements runs
 * @param classLoader finds the project's classes, and is never asked to initialise one
 * @param classNames the binary names of the classes that rules may call and need not import. If empty, rules may call
 *     any class that {@code classLoader} finds outside the JDK and Weir
 * @param parameters values for {@code ?:name} by name, and for plain {@code ?}s under "1", "2" and so on in the order
 *     of the text. Numbers, booleans, strings and lists of them; a string is converted to the type that its place needs
 * @param unboundAllowed whether a {@code ?} may lack a value, as in an editor; there is then no plan
 */
public record AnalysisOptions(
        List<EventType> eventTypes,
        List<ModuleSyntax> shared,
        @Nullable ClassLoader classLoader,
        Set<String> classNames,
        Map<String, Object> parameters,
        boolean unboundAllowed) {
    public static final AnalysisOptions DEFAULT =
            new AnalysisOptions(List.of(), List.of(), null, Set.of(), Map.of(), false);

    public AnalysisOptions withEventTypes(Collection<EventType> types) {
        return new AnalysisOptions(List.copyOf(types), shared, classLoader, classNames, parameters, unboundAllowed);
    }

    public AnalysisOptions withShared(Collection<ModuleSyntax> modules) {
        return new AnalysisOptions(
                eventTypes, List.copyOf(modules), classLoader, classNames, parameters, unboundAllowed);
    }

    public AnalysisOptions withSharedFiles(Collection<SourceFile> files) {
        return withShared(files.stream().map(ModuleSyntax::parse).toList());
    }

    public AnalysisOptions withClasses(ClassLoader loader, Collection<String> names) {
        return new AnalysisOptions(eventTypes, shared, loader, new TreeSet<>(names), parameters, unboundAllowed);
    }

    public AnalysisOptions withParameters(Map<String, ?> values) {
        return new AnalysisOptions(
                eventTypes, shared, classLoader, classNames, new LinkedHashMap<>(values), unboundAllowed);
    }

    public AnalysisOptions allowingUnboundParameters() {
        return new AnalysisOptions(eventTypes, shared, classLoader, classNames, parameters, true);
    }
}

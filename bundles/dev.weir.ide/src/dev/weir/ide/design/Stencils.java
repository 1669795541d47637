package dev.weir.ide.design;

import dev.weir.api.EventType;
import dev.weir.api.adapter.AdapterDescriptor;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.Quoting;
import dev.weir.ide.design.edit.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills the palette from the installed adapters and the project's files and classes. */
public final class Stencils {
    private static final String CHANNELS = "Channels";
    private static final String PROCESSORS = "Processors";
    private static final String POJOS = "POJOs";

    public static final Stencil CHANNEL = new Stencil(
            CHANNELS, "Channel", "A junction. Events stay on the thread that read them.", Role.CHANNEL, "events", "");
    public static final Stencil QUEUE = new Stencil(
            CHANNELS, "Queue", "A bounded queue with threads of its own.", Role.QUEUE, "queue", "(capacity = 1024)");

    private Stencils() {}

    static List<Stencil> of(ProjectSources sources, NetworkAnalysis analysis) {
        Set<String> targets = new HashSet<>();
        analysis.syntax().nodes().stream()
                .flatMap(node -> Stream.ofNullable(node.target()))
                .map(Name::text)
                .forEach(targets::add);
        List<AdapterDescriptor> adapters = sources.types().adapters().all();
        String emitted = firstInputType(sources);

        var stencils = new ArrayList<>(List.of(CHANNEL, QUEUE));
        stencils.addAll(processors(sources, targets));
        stencils.addAll(pojos(sources, targets));
        adapters.stream()
                .filter(AdapterDescriptor::canEmit)
                .map(adapter -> adapter(adapter, Role.INPUT, " emits " + Names.qualifiedName(emitted)))
                .forEach(stencils::add);
        adapters.stream()
                .filter(AdapterDescriptor::canReceive)
                .map(adapter -> adapter(adapter, Role.OUTPUT, ""))
                .forEach(stencils::add);
        return stencils;
    }

    /** A type that the project's rules read and do not make themselves, or else a name for the first. */
    private static String firstInputType(ProjectSources sources) {
        List<Diagram.Statement> statements = sources.moduleFiles().stream()
                .flatMap(file -> sources.rules(file).plan().stream())
                .flatMap(module -> StatementFlows.of(module).stream())
                .toList();
        Set<String> derived = statements.stream()
                .flatMap(statement -> statement.writes().stream())
                .collect(Collectors.toSet());
        List<String> declared =
                sources.eventTypes().stream().map(EventType::name).toList();
        return Stream.concat(statements.stream().flatMap(statement -> statement.reads().stream()), declared.stream())
                .filter(name -> name.matches("\\w+") && declared.contains(name) && !derived.contains(name))
                .findFirst()
                .orElse("Event");
    }

    private static Stencil adapter(AdapterDescriptor adapter, Role role, String emits) {
        boolean input = role == Role.INPUT;
        String name = JavaNames.variable(adapter.name());
        return new Stencil(
                input ? "Inputs" : "Outputs",
                adapter.label(),
                adapter.help(),
                role,
                adapter.canEmit() && adapter.canReceive() ? name + (input ? "In" : "Out") : name,
                ": " + Names.qualifiedName(adapter.name()) + emits);
    }

    /** A new module, and each of the project's that no processor runs yet. */
    private static List<Stencil> processors(ProjectSources sources, Set<String> targets) {
        List<String> modules =
                sources.moduleFiles().stream().map(sources::relative).toList();
        String fresh = numbered("rules", ".epl", targets, modules);
        var stencils = new ArrayList<Stencil>();
        stencils.add(processor("New processor", "Rules in a new .epl file.", fresh));
        modules.stream()
                .filter(module -> !targets.contains(module))
                .forEach(module -> stencils.add(processor(module, "Runs the rules in " + module + ".", module)));
        return stencils;
    }

    private static Stencil processor(String label, String help, String file) {
        String name = JavaNames.variable(file.replaceAll("^.*/|\\.epl$", ""));
        return new Stencil(PROCESSORS, label, help, Role.PROCESSOR, name, ": " + Quoting.string(file));
    }

    private static List<Stencil> pojos(ProjectSources sources, Set<String> targets) {
        List<String> classes = sources.types().pojoClassNames();
        String home = classes.stream()
                .filter(name -> name.contains("."))
                .map(name -> name.substring(0, name.lastIndexOf('.')))
                .findFirst()
                .orElse(JavaNames.packageOf(sources.project().name()));
        var stencils = new ArrayList<Stencil>();
        stencils.add(pojo(
                "New POJO",
                "A new Java class that receives events.",
                numbered(home + ".Handler", "", targets, classes)));
        classes.forEach(name -> stencils.add(pojo(simpleName(name), name, name)));
        return stencils;
    }

    private static Stencil pojo(String label, String help, String className) {
        String name = JavaNames.variable(simpleName(className));
        return new Stencil(POJOS, label, help, Role.POJO, name, ": " + Names.qualifiedName(className));
    }

    private static String simpleName(String className) {
        return className.replaceFirst("^.*[.$]", "");
    }

    private static String numbered(String stem, String suffix, Set<String> named, List<String> existing) {
        String candidate = stem + suffix;
        for (int i = 2; named.contains(candidate) || existing.contains(candidate); i++) {
            candidate = stem + i + suffix;
        }
        return candidate;
    }
}

package dev.weir.cli.migrate;

import static java.util.stream.Collectors.joining;

import dev.weir.epl.SourceFile;
import dev.weir.epl.format.EplFormatter;
import dev.weir.epn.syntax.Quoting;
import dev.weir.formats.read.Texts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The files of the project that an Esper application becomes, and what they leave to a person. It writes nothing. */
final class Migration {
    private static final Path SHARED = Path.of("project.epl");
    private static final Path MAIN = Path.of("main.epl");

    private final Configuration configuration;
    private final List<RuleFile> modules = new ArrayList<>();
    private final Map<Path, String> files = new LinkedHashMap<>();
    private final List<Task> tasks = new ArrayList<>();

    Migration(String name, List<Path> moduleFiles, Configuration configuration, JavaFiles java) throws IOException {
        this.configuration = configuration;
        modules.add(
                new RuleFile(SHARED, new SourceFile(SHARED.toString(), EplFormatter.format(configuration.toEpl()))));
        Path top = commonFolder(moduleFiles);
        for (Path file : moduleFiles) {
            modules.add(new RuleFile(
                    Path.of("rules")
                            .resolve(top.relativize(file.toAbsolutePath().normalize())),
                    new SourceFile(file.toString(), Texts.read(file))));
        }
        ModuleLinks.link(modules);
        tasks.addAll(configuration.tasks());
        for (RuleFile module : modules) {
            files.put(module.path(), module.migrated(configuration));
            tasks.addAll(module.tasks(configuration));
        }
        files.putAll(java.neededBy(String.join("\n", files.values())));
        tasks.addAll(java.tasks());
        files.put(MAIN, mainModule());
        files.put(Path.of(name + ".epn"), network());
    }

    private static Path commonFolder(List<Path> files) {
        List<Path> absolute =
                files.stream().map(file -> file.toAbsolutePath().normalize()).toList();
        Path folder = absolute.getFirst();
        do {
            folder = folder.resolve("..").normalize();
        } while (!isAbove(folder, absolute));
        return folder;
    }

    private static boolean isAbove(Path folder, List<Path> files) {
        return files.stream().allMatch(file -> file.startsWith(folder));
    }

    private String mainModule() {
        return modules.stream()
                .map(module -> "uses " + EplText.qualified(module.name()) + ";\n")
                .distinct()
                .collect(joining(
                        "", "// The modules run together, in one processor, as they did in one runtime.\n", ""));
    }

    private String network() {
        Set<String> fed =
                modules.stream().flatMap(module -> module.fed().stream()).collect(Collectors.toSet());
        String inputs = modules.stream()
                .flatMap(module -> module.schemas().stream())
                .filter(type -> !fed.contains(type))
                .distinct()
                .map(Quoting::name)
                .collect(joining(", "));
        StringBuilder text = new StringBuilder();
        if (!inputs.isEmpty()) {
            text.append("// Takes JSON posted to /events/TYPE. Port 0 picks a free port, which 'weir status' shows.\n")
                    .append("adapter input: http(port = 0) emits ")
                    .append(inputs)
                    .append('\n');
        }
        configuration
                .databases()
                .forEach((name, adapter) -> text.append("adapter " + Quoting.name(name) + ": " + adapter + "\n"));
        text.append("processor rules: \"" + MAIN + "\"\n");
        boolean outputs = modules.stream().anyMatch(RuleFile::hasOutput);
        text.append(outputs ? "adapter output: file(path = \"output.jsonl\")\n" : "");
        if (outputs || !inputs.isEmpty()) {
            text.append("\n" + (inputs.isEmpty() ? "" : "input -> ") + "rules" + (outputs ? " -> output" : "") + "\n");
        }
        return text.toString();
    }

    /** By their paths in the project. */
    Map<Path, String> files() {
        return files;
    }

    List<Task> tasks() {
        return tasks;
    }
}

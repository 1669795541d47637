package dev.weir.cli.migrate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import dev.weir.cli.files.CheckCommand;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.EplCode;
import dev.weir.ide.templates.ProjectTemplate;
import dev.weir.project.FileTree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir migrate}. */
@Command(
        name = "migrate",
        description = "Turns Esper modules and their XML configuration into a project, and lists what needs a person.",
        footer = {"  weir migrate fraud", "  weir migrate . --config etc/esper.cfg.xml --to ../fraud"})
public final class MigrateCommand extends WeirCommand {
    private static final String LIST = "MIGRATION.txt";
    private static final int MAX_CONFIGURATION_BYTES = 16 << 20;

    /** A configuration's root element comes after at most this much of licences and comments. */
    private static final int HEAD_BYTES = 64 << 10;

    @Parameters(paramLabel = "DIR", description = "The folder with the .epl files. It is not changed.")
    private Path folder;

    @Option(names = "--to", paramLabel = "FOLDER", description = "The project to make. Default: DIR-weir, beside DIR.")
    private @Nullable Path destination;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "Esper's XML configuration. Default: the one in DIR, if there is one.")
    private @Nullable Path configurationFile;

    @Override
    public Integer call() throws IOException {
        if (!Files.isDirectory(existing(folder))) {
            throw CommandException.usage(folder + " is a file. Name the folder that holds the modules.");
        }
        List<Path> modules = find(".epl");
        if (modules.isEmpty()) {
            throw CommandException.usage("there is no .epl file in " + folder + ". Put each module in one.");
        }
        Path project = destination();
        Migration migration = new Migration(nameOf(project), modules, configuration(), new JavaFiles(find(".java")));
        for (Map.Entry<Path, String> file : migration.files().entrySet()) {
            write(project.resolve(file.getKey()), file.getValue());
        }
        List<Diagnostic> findings = CheckCommand.check(project).stream()
                .filter(MigrateCommand::needsPerson)
                .toList();
        List<String> list = Stream.concat(migration.tasks().stream(), findings.stream())
                .map(item -> item.toString().replaceAll("\\p{Cntrl}", " "))
                .toList();
        list.forEach(out()::println);
        if (list.isEmpty()) {
            err().printf("Made %s. Nothing needs a person.%n", project);
        } else {
            write(project.resolve(LIST), list.stream().collect(Collectors.joining("\n", "", "\n")));
            err().printf(
                            "Made %s. %s a person: see %s.%n",
                            project,
                            list.size() == 1 ? "1 thing needs" : list.size() + " things need",
                            project.resolve(LIST));
        }
        err().printf(
                        "Compare it with Esper: weir run %s --input TYPE=FILE --expect ROWS%n",
                        project.resolve("main.epl"));
        return findings.stream().anyMatch(Diagnostic::isError) ? ExitStatus.FAULT : ExitStatus.OK;
    }

    /** Advice on how a rule could be better held under Esper too, so it is left to {@code weir check}. */
    private static boolean needsPerson(Diagnostic finding) {
        return finding.isError()
                || Stream.of(EplCode.values()).anyMatch(code -> code.name().equals(finding.code()));
    }

    /** Leaves out an application's tests, and what its build has copied. */
    private List<Path> find(String suffix) {
        return FileTree.authored(folder, suffix).stream()
                .filter(file -> !("/" + folder.relativize(file))
                        .replace('\\', '/')
                        .matches(".*/(src/test|build/resources|build/generated)/.*"))
                .map(Path::normalize)
                .toList();
    }

    private Path destination() throws IOException {
        Path project = destination != null
                ? destination
                : folder.resolve("..")
                        .resolve(nameOf(folder).replaceAll("[^\\w.-]+", "-") + "-weir")
                        .normalize();
        ProjectTemplate.refusal(nameOf(project)).ifPresent(why -> {
            throw CommandException.usage(why + " Choose one with --to.");
        });
        if (Files.exists(project) && !(Files.isDirectory(project) && isEmpty(project))) {
            throw CommandException.usage(project + " already exists. Choose another folder with --to.");
        }
        return project;
    }

    private static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        }
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }

    private Configuration configuration() throws IOException {
        List<Path> found = configurationFile == null ? configurationsInFolder() : List.of(existing(configurationFile));
        if (found.size() > 1) {
            throw CommandException.usage("there are several configurations: "
                    + found.stream().map(Path::toString).collect(Collectors.joining(", "))
                    + ". Choose one with --config.");
        }
        if (found.isEmpty()) {
            err().println("note: " + folder + " has no XML configuration, so Esper's defaults are assumed.");
            return new Configuration();
        }
        Path file = found.getFirst();
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_CONFIGURATION_BYTES) {
            throw CommandException.usage(file + ": a configuration is a file of at most 16 MiB.");
        }
        XmlElement root = XmlElement.read(file);
        if (!root.name().equals("esper-configuration")) {
            throw CommandException.fault(root.task("this starts with <" + root.name()
                            + ">, and not with <esper-configuration>. Name Esper's configuration with --config.")
                    .toString());
        }
        return new Configuration(root);
    }

    private List<Path> configurationsInFolder() throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path file : find(".xml")) {
            try (InputStream in = Files.newInputStream(file)) {
                // Without its zero bytes, UTF-16 reads as ASCII too.
                String head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1).replace("\0", "");
                if (head.matches("(?s).*<(\\w{1,40}:)?esper-configuration\\b.*")) {
                    found.add(file);
                }
            }
        }
        return found;
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.resolve("..").normalize().toAbsolutePath());
        Files.write(file, text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
    }
}

package dev.weir.cli.editing;

import static java.util.stream.Collectors.joining;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import dev.weir.ide.templates.ProjectTemplate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir new}. */
@Command(
        name = "new",
        description = "Makes a project that deploys and has a passing test.",
        footer = {"  weir new alarms", "  weir new logins --template java"})
public final class NewCommand extends WeirCommand {
    @Parameters(paramLabel = "NAME", description = "The folder to make. The application is named after it.")
    private Path folder;

    @Option(
            names = "--template",
            paramLabel = "T",
            completionCandidates = TemplateNames.class,
            description = "One of: ${COMPLETION-CANDIDATES}. Default: the first.")
    private @Nullable String template;

    @Override
    public Integer call() {
        ProjectTemplate chosen = ProjectTemplate.all().stream()
                .filter(each -> template == null || each.name().equals(template))
                .findFirst()
                .orElseThrow(this::unknownTemplate);
        ProjectTemplate.refusal(
                        String.valueOf(folder.toAbsolutePath().normalize().getFileName()))
                .ifPresent(why -> {
                    throw CommandException.usage(why);
                });
        try {
            if (Files.exists(folder) && !isEmptyFolder(folder)) {
                throw CommandException.usage(folder + " already exists. Choose another name.");
            }
            chosen.create(folder).forEach(out()::println);
        } catch (IOException e) {
            throw CommandException.fault("cannot write " + e.getMessage());
        }
        err().printf("Next: weir test %1$s, weir deploy %1$s or weir ide %1$s%n", folder);
        return ExitStatus.OK;
    }

    private CommandException unknownTemplate() {
        return CommandException.usage("there is no template '" + template + "'. The templates are:"
                + ProjectTemplate.all().stream()
                        .map(each -> "%n  %-10s %s".formatted(each.name(), each.description()))
                        .collect(joining()));
    }

    /** Hidden files, such as a fresh repository's, do not count. */
    private static boolean isEmptyFolder(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.allMatch(entry -> String.valueOf(entry.getFileName()).startsWith("."));
        }
    }

    static final class TemplateNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ProjectTemplate.all().stream().map(ProjectTemplate::name).iterator();
        }
    }
}

package dev.weir.cli.files;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import dev.weir.epl.Diagnostic;
import dev.weir.formats.write.JsonText;
import dev.weir.project.FileTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir check}. */
@Command(
        name = "check",
        description = "Checks rules, networks and the Java of their projects.",
        footer = {"  weir check samples/signals", "  weir check --syntax-only rules/*.epl"})
public final class CheckCommand extends WeirCommand {
    @Parameters(paramLabel = "PATH", description = "Files, folders or projects. Default: this folder.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--syntax-only", description = "Only parse; look up no name and compile no Java.")
    private boolean syntaxOnly;

    @Option(names = "--json", description = "Print one JSON array, with an object for each finding.")
    private boolean json;

    @Override
    public Integer call() {
        Checker checker = new Checker(syntaxOnly);
        for (Path path : paths.isEmpty() ? List.of(Path.of(".")) : paths) {
            for (Path file : filesAt(existing(path))) {
                checker.check(file, path);
            }
        }
        List<Diagnostic> found = checker.diagnostics();
        if (json) {
            out().println(JsonText.of(found.stream().map(CheckCommand::fields).toList()));
        } else {
            found.forEach(out()::println);
        }
        long errors = found.stream().filter(Diagnostic::isError).count();
        if (terminal().errIsTerminal()) {
            err().println(checker.fileCount() + (checker.fileCount() == 1 ? " file" : " files") + " checked, "
                    + (errors == 1 ? "1 error." : errors + " errors."));
        }
        return errors == 0 ? ExitStatus.OK : ExitStatus.FAULT;
    }

    /** What {@code weir check} finds in a folder. */
    public static List<Diagnostic> check(Path folder) {
        Checker checker = new Checker(false);
        filesAt(folder).forEach(file -> checker.check(file, folder));
        return checker.diagnostics();
    }

    /** A file itself, or the rules and networks in a folder. */
    public static List<Path> filesAt(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> files = Stream.of(".epl", ".epn")
                .flatMap(suffix -> FileTree.authored(path, suffix).stream())
                .sorted()
                .toList();
        if (files.isEmpty()) {
            throw CommandException.usage("there is no .epl or .epn file in " + path + ".");
        }
        return files;
    }

    private static Map<String, Object> fields(Diagnostic diagnostic) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("file", diagnostic.file());
        fields.put("line", diagnostic.line());
        fields.put("column", diagnostic.column());
        fields.put("length", diagnostic.range().length());
        fields.put("severity", diagnostic.severity().toString());
        fields.put("code", diagnostic.code());
        fields.put("message", diagnostic.message());
        return fields;
    }
}

package dev.weir.cli.editing;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import dev.weir.cli.files.CheckCommand;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.SourceFile;
import dev.weir.epl.format.TextEdit;
import dev.weir.ide.Language;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir format}. */
@Command(
        name = "format",
        description = "Formats rules and networks in place, keeping comments, and lists the files that changed.",
        footer = {"  weir format samples/signals", "  weir format --check ."})
public final class FormatCommand extends WeirCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files or folders.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--check", description = "Change nothing; exit with 1 if a file is not formatted.")
    private boolean check;

    @Override
    public Integer call() {
        List<Path> files = paths.stream()
                .flatMap(path -> filesAt(existing(path)).stream())
                .distinct()
                .toList();
        boolean fine = true;
        for (Path file : files) {
            try {
                fine &= format(file);
            } catch (CharacterCodingException e) {
                err().println(file + ": not UTF-8, so it is left as it is. Save it as UTF-8.");
                fine = false;
            } catch (IOException e) {
                err().println(file + ": cannot be formatted: " + e.getMessage());
                fine = false;
            }
        }
        return fine ? ExitStatus.OK : ExitStatus.FAULT;
    }

    private boolean format(Path file) throws IOException {
        String text = Files.readString(file);
        Language language = Language.of(file);
        List<Diagnostic> errors = language.syntaxErrors(new SourceFile(file.toString(), text));
        errors.forEach(err()::println);
        List<TextEdit> edits = errors.isEmpty() ? language.format(text) : List.of();
        if (edits.isEmpty()) {
            return errors.isEmpty();
        }
        if (!check) {
            replace(file.toRealPath(), TextEdit.apply(text, edits));
        }
        out().println(file);
        return !check;
    }

    /** By way of a copy, so that a full disk cannot cut the file short. */
    private static void replace(Path file, String text) throws IOException {
        Path copy = Files.createTempFile(file.getParent(), ".weir-format", ".tmp");
        try {
            Files.writeString(copy, text);
            if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(file));
            }
            Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private static List<Path> filesAt(Path path) {
        if (!Files.isDirectory(path) && !Language.isSource(path)) {
            throw CommandException.usage(path + " is not an .epl or .epn file.");
        }
        return CheckCommand.filesAt(path);
    }
}

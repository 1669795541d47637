package dev.weir.cli.files;

import dev.weir.cli.CommandException;
import dev.weir.cli.WeirCommand;
import dev.weir.embed.Rules;
import dev.weir.epl.Spelling;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.plan.Statement;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options by which {@code weir run} compares its output with a recording. */
final class ExpectFlags {
    private static final double DEFAULT_TOLERANCE = 1e-9;

    @Option(
            names = "--expect",
            order = 40,
            paramLabel = "FILE",
            description = "Compare the output with the rows in this CSV or JSON file, and print only the differences.")
    private @Nullable Path file;

    @Option(
            names = "--tolerance",
            order = 41,
            paramLabel = "SHARE",
            description = "With --expect: by what share floating-point numbers may differ. Default: 1e-9.")
    private @Nullable Double tolerance;

    @Option(
            names = "--ordered",
            order = 42,
            description = "With --expect: each statement's rows must be in the file's order.")
    private boolean ordered;

    /**
     * Empty without {@code --expect}.
     *
     * @param chosen whether the user has named the statements to compare
     */
    Optional<Comparison> comparison(
            Rules rules, List<Statement> printed, boolean chosen, boolean timed, ReadOptions inputs, PrintWriter err)
            throws IOException {
        if (file == null) {
            if (ordered || tolerance != null) {
                throw CommandException.usage("--ordered and --tolerance go with --expect FILE.");
            }
            return Optional.empty();
        }
        double share = Objects.requireNonNullElse(tolerance, DEFAULT_TOLERANCE);
        if (!(share >= 0 && share < 1)) {
            throw CommandException.usage(
                    "--tolerance " + tolerance + ": give a share from 0 to below 1, such as 0.001.");
        }
        if (!Files.isRegularFile(WeirCommand.existing(file))) {
            throw CommandException.usage("--expect " + file + ": this must be a file, since it is read twice.");
        }
        Recording recording = Recording.read(file, spellingsOf(inputs), rules, printed, timed, err);
        if (!chosen && !recording.unprinted().isEmpty()) {
            throw CommandException.fault(file + " has rows of "
                    + Spelling.list(
                            recording.unprinted().stream()
                                    .map(FormatException::quote)
                                    .toList(),
                            "and")
                    + ", which this run does not print. Name the statements to compare with --only.");
        }
        return Optional.of(new Comparison(recording, share, ordered));
    }

    /** How the inputs spell values holds for the recording too, but not how they are laid out. */
    private static ReadOptions spellingsOf(ReadOptions inputs) {
        ReadOptions options =
                ReadOptions.forCommandLine().with(ReadOption.ZONE, inputs.zone().getId());
        for (ReadOption option : List.of(ReadOption.DATE_ORDER, ReadOption.DECIMAL)) {
            Optional<String> value = inputs.text(option);
            options = value.isPresent() ? options.with(option, value.get()) : options;
        }
        return options;
    }
}

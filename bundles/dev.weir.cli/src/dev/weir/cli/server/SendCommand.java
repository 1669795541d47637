package dev.weir.cli.server;

import static java.util.Objects.requireNonNull;

import dev.weir.cli.files.ReadFlags;
import dev.weir.client.WeirClient;
import dev.weir.formats.ReadOption;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code weir send}. The server reads the file, since it alone knows the application's types and classes. */
@Command(
        name = "send",
        description =
                "Sends a file's events, and returns once they are processed. A file with a bad row sends nothing.",
        footer = "  weir send signals StockTick ticks.csv")
public final class SendCommand extends ApplicationCommand {
    @Parameters(index = "1", paramLabel = "TYPE", description = "The events' type.")
    private String type = "";

    @Parameters(index = "2", paramLabel = "FILE", description = "CSV, JSON or JSON Lines; - is standard input.")
    private String file = "";

    @Mixin
    final ReadFlags readFlags = new ReadFlags();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    int run(WeirClient server) throws IOException {
        boolean standardInput = file.equals("-");
        if (!standardInput && Files.isRegularFile(existing(Path.of(file)))) {
            return send(server, Path.of(file), file);
        }
        Path copy = Files.createTempFile("weir-send", "");
        try (InputStream stream = standardInput ? terminal().in() : Files.newInputStream(Path.of(file));
                OutputStream out = Files.newOutputStream(copy)) {
            stream.transferTo(out);
            return send(server, copy, standardInput ? "(standard input)" : file);
        } finally {
            Files.delete(copy);
        }
    }

    private int send(WeirClient server, Path content, String name) throws IOException {
        Map<String, String> options = new HashMap<>();
        for (ReadOption option : ReadOption.values()) {
            OptionSpec given =
                    requireNonNull(spec).commandLine().getParseResult().matchedOption(option.flag());
            if (given != null) {
                options.put(option.setting(), given.originalStringValues().getLast());
            }
        }
        long count = server.send(
                application,
                type,
                content,
                name,
                options,
                note -> terminal().err().println("note: " + note));
        return done("sent " + TextTable.count(count) + (count == 1 ? " event" : " events"));
    }
}

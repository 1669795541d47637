package dev.weir.cli.editing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.cli.WeirCommand;
import dev.weir.ide.lsp.WeirLanguageServer;
import java.io.ByteArrayOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code weir lsp}. */
@Command(
        name = "lsp",
        description = "Serves the Language Server Protocol on standard input and output.",
        footer = "  weir lsp    (an editor starts this; docs/lsp.md shows how)")
public final class LspCommand extends WeirCommand {
    @Option(names = "--stdio", hidden = true, description = "Some clients always pass this.")
    private boolean stdio;

    @Override
    public Integer call() {
        // The protocol flushes after each whole message, so the bytes always end on a character.
        return WeirLanguageServer.serve(terminal().in(), new ByteArrayOutputStream() {
            @Override
            public synchronized void flush() {
                out().write(toString(UTF_8));
                out().flush();
                reset();
            }
        });
    }
}

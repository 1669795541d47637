package dev.weir.ide.lsp;

import dev.weir.ide.LanguageService;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/**
 * Serves {@link LanguageService} over the Language Server Protocol. Requests are answered in the order in which they
 * arrive, on the thread that reads them, so each sees exactly the edits that came before it.
 */
public final class WeirLanguageServer implements LanguageServer, WorkspaceService {
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    private final Session session = new Session();
    private final Documents documents = new Documents(session);
    private volatile boolean shutDown;

    private WeirLanguageServer() {}

    /**
     * Serves one client until it says {@code exit} or closes the input.
     *
     * @return the protocol's exit status: 0 if {@code shutdown} came first, else 1
     */
    public static int serve(InputStream in, OutputStream out) {
        WeirLanguageServer server = new WeirLanguageServer();
        ExecutorService reader = Executors.newCachedThreadPool(
                Thread.ofPlatform().daemon().name("weir-lsp").factory());
        Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out, reader, null);
        server.session.connect(launcher.getRemoteProxy());
        var listening = launcher.startListening();
        reader.submit(() -> {
            try {
                return listening.get();
            } finally {
                server.exit();
            }
        });
        int status = server.exitStatus.join();
        server.session.close();
        reader.shutdownNow();
        return status;
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        session.setAbilities(ClientAbilities.of(params.getCapabilities()));
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        ServerCapabilities offered = new ServerCapabilities();
        offered.setTextDocumentSync(sync);
        offered.setCompletionProvider(new CompletionOptions(false, List.of(".", "#", "@", "[", ":")));
        offered.setHoverProvider(true);
        offered.setDefinitionProvider(true);
        offered.setReferencesProvider(true);
        offered.setRenameProvider(new RenameOptions(true));
        offered.setDocumentSymbolProvider(true);
        offered.setFoldingRangeProvider(true);
        offered.setDocumentFormattingProvider(true);
        offered.setCodeActionProvider(true);
        offered.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(TokenEncoder.LEGEND, true));
        return CompletableFuture.completedFuture(new InitializeResult(offered, new ServerInfo("Weir")));
    }

    @Override
    public void initialized(InitializedParams params) {
        if (session.abilities().watchesFiles()) {
            var watchers = Map.of("watchers", List.of(Map.of("globPattern", "**/*.{epl,epn,java,jar,properties}")));
            session.client()
                    .registerCapability(new RegistrationParams(
                            List.of(new Registration("weir-files", "workspace/didChangeWatchedFiles", watchers))));
        }
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        exitStatus.complete(shutDown ? 0 : 1);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return this;
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        session.diskChanged();
    }

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {
        // The server has no settings.
    }

    @Override
    public void setTrace(SetTraceParams params) {
        // The server sends no traces at any level.
    }
}

package dev.weir.ide.lsp;

import dev.weir.epl.Diagnostic;
import dev.weir.ide.LanguageService;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** One client's open documents. After each pause in typing, it publishes what changed in their projects' diagnostics. */
final class Session {
    private static final long PAUSE_MS = 120;

    private final LanguageService service = new LanguageService();
    private final ScheduledExecutorService checker = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("weir-lsp-diagnostics").factory());
    /** The client's own spelling of each open file's URI, since clients compare them as text. */
    private final Map<Path, String> open = new ConcurrentHashMap<>();
    /** Checker thread only. */
    private final Map<String, List<org.eclipse.lsp4j.Diagnostic>> published = new HashMap<>();

    private final Set<String> awaitingFirstReport = ConcurrentHashMap.newKeySet();
    private volatile @Nullable LanguageClient client;
    private ClientAbilities abilities = ClientAbilities.of(null);
    private @Nullable Future<?> pending;

    void connect(LanguageClient remote) {
        client = remote;
    }

    LanguageClient client() {
        return Objects.requireNonNull(client);
    }

    LanguageService service() {
        return service;
    }

    ClientAbilities abilities() {
        return abilities;
    }

    void setAbilities(ClientAbilities declared) {
        abilities = declared;
    }

    /** A document that is not a file, such as an editor's unnamed buffer, gets a path that no project contains. */
    Path file(String uri) {
        URI parsed = URI.create(uri.replace(" ", "%20"));
        return "file".equals(parsed.getScheme())
                ? Path.of(parsed).normalize()
                : Path.of("/" + uri.replaceAll("[^\\w.]", "_")).toAbsolutePath();
    }

    String uri(Path file) {
        return open.getOrDefault(file, file.toUri().toString());
    }

    Lines lines(Path file) {
        return new Lines(service.text(file));
    }

    void edited(String uri, String text) {
        Path file = file(uri);
        service.setText(file, text);
        if (open.put(file, uri) == null) {
            awaitingFirstReport.add(uri);
        }
        checkSoon();
    }

    void closed(String uri) {
        open.remove(file(uri));
        service.clearText(file(uri));
        checkSoon();
    }

    void diskChanged() {
        service.refresh();
        checkSoon();
    }

    void close() {
        checker.shutdownNow();
    }

    private void checkSoon() {
        if (pending != null) {
            pending.cancel(false);
        }
        pending = checker.schedule(this::check, PAUSE_MS, TimeUnit.MILLISECONDS);
    }

    private void check() {
        Map<String, List<org.eclipse.lsp4j.Diagnostic>> current = new HashMap<>();
        published.keySet().forEach(uri -> current.put(uri, List.of()));
        try {
            for (Path file : open.keySet()) {
                service.diagnosticsAround(file).forEach((each, found) -> current.put(uri(each), convert(each, found)));
            }
        } catch (RuntimeException e) {
            client().logMessage(new MessageParams(MessageType.Error, "Weir could not check the open files: " + e));
            return;
        }
        current.forEach((uri, diagnostics) -> {
            if (awaitingFirstReport.remove(uri) || !diagnostics.equals(published.getOrDefault(uri, List.of()))) {
                published.put(uri, diagnostics);
                client().publishDiagnostics(new PublishDiagnosticsParams(uri, diagnostics));
            }
        });
    }

    private List<org.eclipse.lsp4j.Diagnostic> convert(Path file, List<Diagnostic> diagnostics) {
        Lines lines = lines(file);
        return diagnostics.stream()
                .map(each -> Protocol.diagnostic(each, lines))
                .toList();
    }
}

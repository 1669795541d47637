package dev.weir.ide.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.weir.ide.Completion;
import dev.weir.ide.Language;
import dev.weir.ide.LanguageService;
import dev.weir.ide.Location;
import dev.weir.ide.QuickFix;
import dev.weir.ide.Rename;
import dev.weir.ide.RenameRefusedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameFile;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The protocol's {@code textDocument/} messages. */
final class Documents implements TextDocumentService {
    private final Session session;
    private final LanguageService service;

    private record Cursor(Path file, Lines lines, int offset) {}

    Documents(Session session) {
        this.session = session;
        this.service = session.service();
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        service.refresh();
        session.edited(
                params.getTextDocument().getUri(), params.getTextDocument().getText());
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        String text = service.text(file(params.getTextDocument()));
        for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
            if (change.getRange() == null) {
                text = change.getText();
            } else {
                var replaced = new Lines(text).range(change.getRange());
                text = text.substring(0, replaced.offset()) + change.getText() + text.substring(replaced.end());
            }
        }
        session.edited(params.getTextDocument().getUri(), text);
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        session.closed(params.getTextDocument().getUri());
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        session.diskChanged();
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        Cursor at = cursor(params);
        List<Completion> proposals = service.complete(at.file(), at.offset());
        return completedFuture(Either.forLeft(IntStream.range(0, proposals.size())
                .mapToObj(rank -> Protocol.completion(proposals.get(rank), rank, at.lines(), session.abilities()))
                .toList()));
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams params) {
        Cursor at = cursor(params);
        return completedFuture(service.hover(at.file(), at.offset())
                .map(hover -> new Hover(
                        Protocol.markdown(hover.markdown()), at.lines().range(hover.range())))
                .orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<? extends org.eclipse.lsp4j.Location>, List<? extends LocationLink>>>
            definition(DefinitionParams params) {
        Cursor at = cursor(params);
        return completedFuture(Either.forLeft(convert(service.definition(at.file(), at.offset()))));
    }

    @Override
    public CompletableFuture<List<? extends org.eclipse.lsp4j.Location>> references(ReferenceParams params) {
        Cursor at = cursor(params);
        List<Location> found = new ArrayList<>(service.references(at.file(), at.offset()));
        if (!params.getContext().isIncludeDeclaration()) {
            found.removeAll(service.definition(at.file(), at.offset()));
        }
        return completedFuture(convert(found));
    }

    @Override
    public CompletableFuture<Either3<org.eclipse.lsp4j.Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
            prepareRename(PrepareRenameParams params) {
        Cursor at = cursor(params);
        try {
            Location target = service.renameTarget(at.file(), at.offset());
            return completedFuture(Either3.forFirst(at.lines().range(target.range())));
        } catch (RenameRefusedException e) {
            return refusal(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        Cursor at = cursor(params);
        Rename rename;
        try {
            rename = service.rename(at.file(), at.offset(), params.getNewName());
        } catch (RenameRefusedException e) {
            return refusal(String.valueOf(e.getMessage()));
        }
        Map<String, List<org.eclipse.lsp4j.TextEdit>> edits = new TreeMap<>();
        rename.edits().forEach((file, each) -> edits.put(session.uri(file), Protocol.edits(each, session.lines(file))));
        if (rename.moves().isEmpty()) {
            return completedFuture(new WorkspaceEdit(edits));
        }
        if (!session.abilities().renamesFiles()) {
            return refusal("Renaming this class renames its file, which this editor cannot do for a language server.");
        }
        List<Either<TextDocumentEdit, ResourceOperation>> changes = new ArrayList<>();
        edits.forEach((uri, each) -> changes.add(Either.forLeft(Protocol.documentEdit(uri, each))));
        rename.moves()
                .forEach(
                        (from, to) -> changes.add(Either.forRight(new RenameFile(session.uri(from), session.uri(to)))));
        return completedFuture(new WorkspaceEdit(changes));
    }

    @Override
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams params) {
        Path file = file(params.getTextDocument());
        Lines lines = session.lines(file);
        return completedFuture(service.outline(file).stream()
                .map(item -> Either.<SymbolInformation, DocumentSymbol>forRight(Protocol.symbol(item, lines)))
                .toList());
    }

    @Override
    public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
        Path file = file(params.getTextDocument());
        Lines lines = session.lines(file);
        return completedFuture(service.folding(file).stream()
                .map(lines::range)
                .map(range -> new FoldingRange(
                        range.getStart().getLine(), range.getEnd().getLine()))
                .toList());
    }

    @Override
    public CompletableFuture<List<? extends org.eclipse.lsp4j.TextEdit>> formatting(DocumentFormattingParams params) {
        Path file = file(params.getTextDocument());
        return completedFuture(Protocol.edits(service.format(file), session.lines(file)));
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        Path file = file(params.getTextDocument());
        Lines lines = session.lines(file);
        List<Either<Command, CodeAction>> actions = new ArrayList<>();
        for (QuickFix fix : service.quickFixes(file, lines.range(params.getRange()))) {
            CodeAction action = new CodeAction(fix.title());
            action.setKind(CodeActionKind.QuickFix);
            action.setDiagnostics(List.of(Protocol.diagnostic(fix.diagnostic(), lines)));
            action.setEdit(new WorkspaceEdit(Map.of(session.uri(file), Protocol.edits(fix.edits(), lines))));
            actions.add(Either.forRight(action));
        }
        return completedFuture(actions);
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        Path file = file(params.getTextDocument());
        return completedFuture(TokenEncoder.encode(
                LanguageService.tokens(Language.of(file), service.text(file)),
                service.highlights(file),
                session.lines(file)));
    }

    private Path file(TextDocumentIdentifier document) {
        return session.file(document.getUri());
    }

    private Cursor cursor(TextDocumentPositionParams params) {
        Path file = file(params.getTextDocument());
        Lines lines = session.lines(file);
        return new Cursor(file, lines, lines.offset(params.getPosition()));
    }

    private List<org.eclipse.lsp4j.Location> convert(List<Location> locations) {
        Map<Path, Lines> lines = new TreeMap<>();
        return locations.stream()
                .map(each -> new org.eclipse.lsp4j.Location(
                        session.uri(each.file()),
                        lines.computeIfAbsent(each.file(), session::lines).range(each.range())))
                .toList();
    }

    private static <T> CompletableFuture<T> refusal(String reason) {
        return CompletableFuture.failedFuture(
                new ResponseErrorException(new ResponseError(ResponseErrorCode.RequestFailed, reason, null)));
    }
}

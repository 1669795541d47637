package dev.weir.ide.lsp;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.format.TextEdit;
import dev.weir.ide.Completion;
import dev.weir.ide.OutlineItem;
import dev.weir.ide.Snippet;
import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Turns the service's records into the protocol's. */
final class Protocol {
    private Protocol() {}

    static org.eclipse.lsp4j.Diagnostic diagnostic(Diagnostic diagnostic, Lines lines) {
        DiagnosticSeverity severity = switch (diagnostic.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case HINT -> DiagnosticSeverity.Information;
        };
        return new org.eclipse.lsp4j.Diagnostic(
                lines.range(diagnostic.range()), diagnostic.message(), severity, "weir", diagnostic.code());
    }

    static List<org.eclipse.lsp4j.TextEdit> edits(List<TextEdit> edits, Lines lines) {
        return edits.stream()
                .map(edit -> new org.eclipse.lsp4j.TextEdit(lines.range(edit.range()), edit.text()))
                .toList();
    }

    static TextDocumentEdit documentEdit(String uri, List<org.eclipse.lsp4j.TextEdit> edits) {
        return new TextDocumentEdit(
                new VersionedTextDocumentIdentifier(uri, null),
                edits.stream()
                        .map(Either::<org.eclipse.lsp4j.TextEdit, SnippetTextEdit>forLeft)
                        .toList());
    }

    static MarkupContent markdown(String text) {
        return new MarkupContent(MarkupKind.MARKDOWN, text);
    }

    static CompletionItem completion(Completion proposal, int rank, Lines lines, ClientAbilities client) {
        CompletionItem item = new CompletionItem(proposal.label());
        item.setKind(kind(proposal.kind()));
        item.setDetail(proposal.detail());
        if (!proposal.documentation().isEmpty()) {
            item.setDocumentation(markdown(proposal.documentation()));
        }
        item.setSortText("%05d".formatted(rank));
        item.setInsertTextFormat(client.expandsSnippets() ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
        String text = client.expandsSnippets()
                ? proposal.snippet()
                : Snippet.parse(proposal.snippet()).text();
        item.setTextEdit(Either.forLeft(new org.eclipse.lsp4j.TextEdit(lines.range(proposal.replace()), text)));
        return item;
    }

    static DocumentSymbol symbol(OutlineItem item, Lines lines) {
        return new DocumentSymbol(
                item.name(),
                kind(item.kind()),
                lines.range(item.range()),
                lines.range(item.nameRange()),
                item.detail(),
                item.children().stream().map(child -> symbol(child, lines)).toList());
    }

    private static CompletionItemKind kind(Completion.Kind kind) {
        return switch (kind) {
            case PROPERTY -> CompletionItemKind.Field;
            case SETTING -> CompletionItemKind.Property;
            case VALUE -> CompletionItemKind.Value;
            case ALIAS, VARIABLE, NODE -> CompletionItemKind.Variable;
            case STATEMENT -> CompletionItemKind.Event;
            case TYPE -> CompletionItemKind.Struct;
            case CLASS -> CompletionItemKind.Class;
            case FILE -> CompletionItemKind.File;
            case ADAPTER -> CompletionItemKind.Module;
            case WINDOW -> CompletionItemKind.Method;
            case FUNCTION -> CompletionItemKind.Function;
            case KEYWORD -> CompletionItemKind.Keyword;
            case TEMPLATE -> CompletionItemKind.Snippet;
        };
    }

    private static SymbolKind kind(OutlineItem.Kind kind) {
        return switch (kind) {
            case SCHEMA -> SymbolKind.Struct;
            case STORE, CHANNEL -> SymbolKind.Array;
            case VARIABLE -> SymbolKind.Variable;
            case CONTEXT -> SymbolKind.Namespace;
            case STATEMENT -> SymbolKind.Event;
            case COLUMN -> SymbolKind.Field;
            case ADAPTER -> SymbolKind.Interface;
            case PROCESSOR -> SymbolKind.Module;
            case POJO -> SymbolKind.Class;
            case CONNECTION -> SymbolKind.Operator;
        };
    }
}

package dev.weir.ide.assist;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.advice.Suppressions;
import dev.weir.epl.format.Layout;
import dev.weir.epl.format.TextEdit;
import dev.weir.epn.NetworkCode;
import dev.weir.epn.ResolvedNode;
import dev.weir.epn.syntax.NetworkSyntax.Settings;
import dev.weir.ide.Language;
import dev.weir.ide.QuickFix;
import dev.weir.ide.check.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The fixes for a diagnostic: the analyzer's own suggestion, the advice's, what is missing, and silence. */
public final class QuickFixes {
    private final Snapshot snapshot;
    private final Path file;
    private final String text;
    private final List<QuickFix> fixes = new ArrayList<>();

    private QuickFixes(Snapshot snapshot, Path file) {
        this.snapshot = snapshot;
        this.file = file;
        this.text = snapshot.sources().text(file);
    }

    public static List<QuickFix> of(Snapshot snapshot, Path file, Range range) {
        QuickFixes found = new QuickFixes(snapshot, file);
        snapshot.diagnostics(file).stream()
                .filter(each -> each.range().offset() <= range.end()
                        && range.offset() <= each.range().end())
                .forEach(found::addFor);
        return found.fixes.stream().distinct().toList();
    }

    private void addFor(Diagnostic diagnostic) {
        String replacement = diagnostic.replacement();
        if (replacement != null) {
            add(
                    replacement.isEmpty() ? "Remove it" : "Change to '" + replacement + "'",
                    diagnostic,
                    new TextEdit(diagnostic.range(), replacement));
        }
        if (Language.of(file) == Language.EPL) {
            snapshot.advice(file).stream()
                    .filter(advice -> advice.diagnostic().equals(diagnostic))
                    .flatMap(advice -> Stream.ofNullable(advice.fix()))
                    .forEach(fix -> fixes.add(new QuickFix(fix.title(), diagnostic, fix.edits())));
        }
        snapshot.statements(file).stream()
                .filter(statement -> statement.touches(diagnostic.range().offset()))
                .findFirst()
                .ifPresent(statement -> addInStatement(diagnostic, statement));
    }

    private void addInStatement(Diagnostic diagnostic, Range statement) {
        String code = diagnostic.code();
        String word = diagnostic.range().in(text);
        String newline = Layout.newlineOf(text);
        if (!diagnostic.isError()) {
            add("Ignore " + code + " here", diagnostic, Suppressions.ignore(code, text, statement.offset()));
            add("Ignore " + code + " in this file", diagnostic, Suppressions.ignoreInFile(code, text));
        } else if (code.equals(EplCode.UNKNOWN_EVENT_TYPE.name()) && word.matches("\\w+")) {
            add(
                    "Declare the event type " + word,
                    diagnostic,
                    TextEdit.insert(statement.offset(), "create schema " + word + "();" + newline));
        } else if (code.equals(NetworkCode.UNKNOWN_NODE.name())) {
            add(
                    "Declare the channel " + word,
                    diagnostic,
                    TextEdit.insert(statement.offset(), "channel " + word + newline));
        } else if (code.equals(NetworkCode.MISSING_SETTING.name())) {
            snapshot.network(file).nodes().stream()
                    .filter(node -> node.syntax().name().range().equals(diagnostic.range()))
                    .forEach(node -> addSettings(node, diagnostic));
        }
    }

    private void addSettings(ResolvedNode node, Diagnostic diagnostic) {
        String missing = node.settings().stream()
                .filter(setting ->
                        setting.required() && node.setting(setting.name()).isEmpty())
                .map(setting -> setting.name() + " = " + Descriptions.example(setting))
                .collect(joining(", "));
        Settings written = node.syntax().settings();
        TextEdit edit;
        if (written == null) {
            edit = TextEdit.insert(
                    requireNonNull(node.syntax().target()).range().end(), "(" + missing + ")");
        } else if (written.entries().isEmpty()) {
            edit = TextEdit.insert(written.range().offset() + 1, missing);
        } else {
            edit = TextEdit.insert(written.entries().getLast().range().end(), ", " + missing);
        }
        add("Add the required settings", diagnostic, edit);
    }

    private void add(String title, Diagnostic diagnostic, TextEdit edit) {
        fixes.add(new QuickFix(title, diagnostic, List.of(edit)));
    }
}

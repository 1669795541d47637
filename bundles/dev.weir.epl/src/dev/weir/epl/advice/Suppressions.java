package dev.weir.epl.advice;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.format.Layout;
import dev.weir.epl.format.TextEdit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The comments that silence warnings and hints, in either language. {@code // weir:ignore CODE} covers the statement
 * that it stands in, or on whose last line it stands, or else the next one; {@code // weir:ignore-file CODE} covers the
 * file. Several codes may be listed, and a reason may follow. Errors cannot be silenced.
 */
public final class Suppressions {
    private static final String MARKER = "weir:ignore";
    private static final Pattern DIRECTIVE = Pattern.compile(MARKER + "(-file)?\\s+([A-Z_, ]*[A-Z])\\b");

    private final Map<String, List<Range>> covered = new HashMap<>();

    /** The ranges are those of the file's comments and statements, in order. */
    public Suppressions(SourceFile file, List<Range> comments, List<Range> statements) {
        for (Range comment : comments) {
            Matcher directive = DIRECTIVE.matcher(comment.in(file.text()));
            while (directive.find()) {
                Optional<Range> scope = directive.group(1) != null
                        ? Optional.of(new Range(0, file.text().length()))
                        : statements.stream()
                                .filter(statement -> file.lineAt(statement.end()) >= file.lineAt(comment.offset()))
                                .findFirst();
                for (String code : directive.group(2).split("[, ]+")) {
                    scope.ifPresent(covered.computeIfAbsent(code, key -> new ArrayList<>())::add);
                }
            }
        }
    }

    /** Whether a text could have any such comment, which is cheaper than finding its comments. */
    public static boolean mayBeIn(String text) {
        return text.contains(MARKER);
    }

    public boolean silences(Diagnostic diagnostic) {
        return !diagnostic.isError()
                && covered.getOrDefault(diagnostic.code(), List.of()).stream()
                        .anyMatch(scope -> scope.contains(diagnostic.range()));
    }

    /** The edit that silences a code for the statement that starts at an offset. */
    public static TextEdit ignore(String code, String text, int statementStart) {
        return TextEdit.insert(statementStart, comment(code, "", text, statementStart));
    }

    public static TextEdit ignoreInFile(String code, String text) {
        int start = text.startsWith("\uFEFF") ? 1 : 0;
        return TextEdit.insert(start, comment(code, "-file", text, start));
    }

    private static String comment(String code, String scope, String text, int at) {
        String newline = Layout.newlineOf(text);
        String before = text.substring(text.lastIndexOf('\n', at - 1) + 1, at).replace("\uFEFF", "");
        String line = "// " + MARKER + scope + " " + code + newline;
        return before.isBlank() ? line + before : newline + line;
    }
}

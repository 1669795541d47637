package dev.weir.epl.syntax;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StatementSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A parsed file. A mistake in one statement never affects another. */
public record ModuleSyntax(SourceFile file, List<ParsedStatement> statements) {
    /** How deep brackets, {@code case} and prefix operators may nest. */
    public static final int MAX_NESTING = 64;

    /** The most characters in a file. */
    public static final int MAX_LENGTH = 16 << 20;

    /** Explaining and repairing a mistake parses its statement many times, so only this many tokens a file get it. */
    private static final int THOROUGH_TOKENS = 1_500;

    public static ModuleSyntax parse(SourceFile file) {
        if (file.text().length() > MAX_LENGTH) {
            Range start = new Range(0, 1);
            return new ModuleSyntax(
                    file,
                    List.of(new ParsedStatement(
                            start,
                            null,
                            Diagnostic.of(
                                    file,
                                    start,
                                    EplCode.TOO_COMPLEX,
                                    "The file has more than " + MAX_LENGTH + " characters. Split it."))));
        }
        List<ParsedStatement> statements = new ArrayList<>();
        int budget = THOROUGH_TOKENS;
        for (List<Token> tokens : Tokens.statements(Tokens.lex(file.text()))) {
            ParsedStatement statement = parse(file, tokens, tokens.size() <= budget);
            budget -= statement.error() != null && tokens.size() <= budget ? tokens.size() + 20 : 0;
            statements.add(statement);
        }
        return new ModuleSyntax(file, List.copyOf(statements));
    }

    private static ParsedStatement parse(SourceFile file, List<Token> tokens, boolean thorough) {
        Range range = Range.between(tokens.getFirst().offset(), tokens.getLast().end());
        Token tooDeep = Nesting.tooDeep(tokens);
        if (tooDeep != null) {
            return new ParsedStatement(
                    range,
                    null,
                    Diagnostic.of(
                            file,
                            tooDeep.range(),
                            EplCode.TOO_COMPLEX,
                            "This is nested more than " + MAX_NESTING
                                    + " levels deep. Split the statement with 'insert into'."));
        }
        StatementParser.Outcome outcome = StatementParser.parse(tokens);
        if (outcome.tree() != null) {
            return new ParsedStatement(range, outcome.tree(), null);
        }
        int semicolon = file.text().indexOf(';', range.end());
        int end = semicolon < 0 ? file.text().length() : semicolon;
        return new ParsedStatement(
                range,
                thorough ? Repair.of(tokens, outcome.reached(), end) : null,
                new SyntaxErrors(file, tokens, outcome.reached(), thorough).describe());
    }

    /** Parses an expression that stands inside a string, at this offset of its file. Null if the text is not one. */
    public static @Nullable Expression expression(String text, int offset) {
        String start = "select ";
        List<Token> tokens = Keywords.retag(Tokens.lex(start + text).stream()
                .filter(token -> token.kind() != Token.Kind.COMMENT)
                .map(token ->
                        new Token(token.kind(), token.type(), token.text(), token.offset() + offset - start.length()))
                .collect(Collectors.toList()));
        StatementSyntax tree =
                Nesting.tooDeep(tokens) == null ? StatementParser.parse(tokens).tree() : null;
        if (tree == null
                || !(tree.getBody() instanceof SelectQuery query)
                || query.getItems().isEmpty()) {
            return null;
        }
        Expression value = query.getItems().getFirst().getValue();
        Range whole = Range.between(tokens.get(1).offset(), tokens.getLast().end());
        return Nodes.range(value).equals(whole) ? value : null;
    }

    /** What the grammar allows at an offset, which should be the start of the word being typed. */
    public static Expectation expectedAt(String text, int offset) {
        List<Token> before = Tokens.lex(text.substring(0, offset));
        before.removeIf(token -> token.kind() == Token.Kind.COMMENT);
        int start = before.size();
        while (start > 0 && !before.get(start - 1).is(";")) {
            start--;
        }
        // Some words are keywords only if a name follows.
        before.add(new Token(Token.Kind.NAME, Vocabulary.NAME.type(), "x", offset));
        List<Token> tokens = Keywords.retag(before.subList(start, before.size()));
        tokens.removeLast();
        return tokens.size() > THOROUGH_TOKENS || Nesting.tooDeep(tokens) != null
                ? Expectation.UNKNOWN
                : Expectation.after(tokens);
    }

    /** The bodies of one kind among the statements, repaired ones included. */
    public <T> List<T> bodies(Class<T> kind) {
        return statements.stream()
                .map(ParsedStatement::tree)
                .filter(Objects::nonNull)
                .map(StatementSyntax::getBody)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    public List<Diagnostic> errors() {
        return statements.stream()
                .map(ParsedStatement::error)
                .filter(Objects::nonNull)
                .toList();
    }
}

package dev.weir.epl.syntax;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Spelling;
import dev.weir.epl.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words a syntax error, trying the common mistakes before falling back on a list of what was expected. */
final class SyntaxErrors {
    private static final List<String> CLAUSES = List.of("from", "where", "group", "having", "output", "order", "limit");
    private static final Set<String> STATEMENT_STARTS = Keywords.words("select insert create on @ context update into");
    private static final Set<String> OPERATORS = Keywords.words(
            "!= % & * + - / < <= <> = > >= ? [ . ^ | || ( @ # : => -> and or not in is like regexp between");
    private static final Map<String, String> CLOSERS = Map.of("(", ")", "[", "]", "{", "}", "case", "end");
    private static final int MOST_LISTED = 8;

    private final SourceFile file;
    private final List<Token> tokens;
    private final int at;
    private final boolean thorough;
    private final Expectation expected;

    /** @param thorough whether to spend the time to find out what was expected */
    SyntaxErrors(SourceFile file, List<Token> tokens, int at, boolean thorough) {
        this.file = file;
        this.tokens = tokens;
        this.at = at;
        this.thorough = thorough;
        this.expected = thorough ? Expectation.after(tokens.subList(0, at)) : Expectation.UNKNOWN;
    }

    Diagnostic describe() {
        Diagnostic known = unsupported();
        if (known == null && at < tokens.size()) {
            known = commonMistake(tokens.get(at));
        }
        if (known == null && thorough) {
            known = misspelling();
        }
        if (known != null) {
            return known;
        }
        return at < tokens.size()
                ? error(tokens.get(at), "Unexpected " + quoted(tokens.get(at)) + "." + wayOut())
                : error(
                        tokens.getLast(),
                        "The statement is incomplete after " + quoted(tokens.getLast()) + "." + wayOut());
    }

    private @Nullable Diagnostic unsupported() {
        for (int i = 0; i <= at && i < tokens.size(); i++) {
            Token token = tokens.get(i);
            String what = null;
            if (token.text().equalsIgnoreCase("inlined_class")) {
                what = "Inlined classes are not supported. Put the class in the project's src folder.";
            } else if (token.text().equalsIgnoreCase("dataflow")
                    && i > 0
                    && tokens.get(i - 1).is("create")) {
                what = "Dataflows are not supported. Wire the network in an .epn file.";
            } else if (token.is("expression")
                    && tokens.stream().skip(i).takeWhile(next -> !next.is("{")).anyMatch(next -> next.is("["))) {
                what = "Scripts are not supported. Write a static Java method in the project, and call that.";
            }
            if (what != null) {
                return Diagnostic.of(file, token.range(), EplCode.NOT_SUPPORTED, what);
            }
        }
        return null;
    }

    private @Nullable Diagnostic commonMistake(Token found) {
        Token before = at > 0 ? tokens.get(at - 1) : found;
        if (found.kind() == Kind.INVALID) {
            return invalid(found);
        }
        if (at > 0
                && before.end() == found.offset()
                && before.text().equals(found.text())
                && (found.is("=") || found.is("&"))) {
            String meant = found.is("=") ? "=" : "and";
            return Diagnostic.of(
                            file,
                            Range.between(before.offset(), found.end()),
                            EplCode.SYNTAX,
                            "EPL has no '" + found.text().repeat(2) + "'. Write '" + meant + "'.")
                    .withReplacement(meant);
        }
        boolean startsLine = file.lineAt(before.offset()) < file.lineAt(found.offset());
        if (startsLine && STATEMENT_STARTS.contains(found.keyword())) {
            Diagnostic missing = missingSemicolon(at);
            if (missing != null) {
                return missing;
            }
        }
        if (Keywords.RESERVED.contains(found.keyword()) && expected.name() && isUsedAsName(before)) {
            return Diagnostic.of(
                            file,
                            found.range(),
                            EplCode.RESERVED_WORD,
                            quoted(found) + " is a reserved word. To use it as a name, write `" + found.text() + "`.")
                    .withReplacement("`" + found.text() + "`");
        }
        int clause = CLAUSES.indexOf(found.keyword());
        if (clause >= 0 && isComplete(at)) {
            return error(
                    found,
                    quoted(found) + " is out of place. The clauses go in this order: select, from, where,"
                            + " group by, having, output, order by, limit.");
        }
        // "@name" on a new line can be read as part of the statement before it, which puts the fault further on.
        for (int i = at - 1; i > 0 && thorough; i--) {
            if (tokens.get(i).is("@")
                    && file.lineAt(tokens.get(i - 1).offset())
                            < file.lineAt(tokens.get(i).offset())) {
                return missingSemicolon(i);
            }
        }
        return null;
    }

    private @Nullable Diagnostic missingSemicolon(int position) {
        Token last = tokens.get(position - 1);
        return isComplete(position)
                ? error(last, "A ';' is missing after " + quoted(last) + ". End each statement with one.")
                        .withReplacement(last.text() + ";")
                : null;
    }

    private boolean isComplete(int length) {
        return StatementParser.parse(tokens.subList(0, length)).tree() != null;
    }

    /** Whether the statement makes more sense with a name in place of the reserved word. */
    private boolean isUsedAsName(Token before) {
        List<Token> renamed = new ArrayList<>(tokens);
        renamed.set(at, tokens.get(at).as(Kind.NAME, Vocabulary.NAME.type()));
        StatementParser.Outcome outcome = StatementParser.parse(renamed);
        return before.kind() != Kind.NAME
                && before.kind() != Kind.NUMBER
                && !before.is(")")
                && !tokens.get(at).is("from")
                && (outcome.tree() != null || outcome.reached() > at + 3);
    }

    private Diagnostic invalid(Token found) {
        char first = found.text().charAt(0);
        if (first == '\'' || first == '"' || first == '`') {
            return error(
                    found, "This " + first + " is never closed. Put another " + first + " before the end of the line.");
        }
        if (found.text().startsWith("/*")) {
            return Diagnostic.of(
                    file,
                    new Range(found.offset(), 2),
                    EplCode.SYNTAX,
                    "This comment is never closed. End it with */.");
        }
        if (first == '!') {
            return error(found, "EPL has no '!'. Write 'not'.").withReplacement("not ");
        }
        return error(
                found,
                String.format(
                        "The character U+%04X has no meaning here. Remove it, or put it in quotes.", (int) first));
    }

    /** A misspelt keyword is often taken for an alias, so that the fault shows one token later. */
    private @Nullable Diagnostic misspelling() {
        for (int i = Math.min(at, tokens.size() - 1); i >= Math.max(0, at - 1); i--) {
            Token word = tokens.get(i);
            if (word.kind() != Kind.NAME) {
                continue;
            }
            Expectation there = i == at ? expected : Expectation.after(tokens.subList(0, i));
            boolean afterNumber = i > 0 && tokens.get(i - 1).kind() == Kind.NUMBER && there.unit();
            String unit = afterNumber ? Spelling.nearest(word.text(), TimeUnit.spellings()) : null;
            if (unit != null) {
                return error(word, "Unknown time unit " + quoted(word) + ". Did you mean '" + unit + "'?")
                        .withReplacement(unit);
            }
            String keyword = Spelling.nearest(word.text(), there.keywords());
            if (keyword != null && getsFurther(i, keyword)) {
                return error(word, "Unexpected " + quoted(word) + ". Did you mean '" + keyword + "'?")
                        .withReplacement(keyword);
            }
            if (afterNumber && i == at) {
                return error(
                        word,
                        "Unknown time unit " + quoted(word)
                                + ". Use msec, sec, min, hours, days, weeks, months or years.");
            }
        }
        return null;
    }

    private boolean getsFurther(int position, String keyword) {
        List<Token> mended = new ArrayList<>(tokens);
        mended.set(
                position,
                Vocabulary.token(keyword).insertedAt(tokens.get(position).offset()));
        StatementParser.Outcome outcome = StatementParser.parse(mended);
        return outcome.tree() != null || outcome.reached() > at;
    }

    private String wayOut() {
        if (expected.expression()) {
            return " Expected an expression.";
        }
        if (at == 0) {
            return " A statement starts with select, insert, create, on, update or an annotation.";
        }
        Token open = Nesting.unclosed(tokens.subList(0, at));
        String closer = open == null ? null : CLOSERS.get(open.keyword());
        if (open != null && closer != null && expected.keywords().contains(closer)) {
            return " Expected " + (expected.keywords().contains(",") ? "',' or " : "") + "'" + closer
                    + "' to close the " + quoted(open) + " at " + file.lineAt(open.offset()) + ":"
                    + file.columnAt(open.offset()) + ".";
        }
        List<String> choices = new ArrayList<>();
        if (expected.name()) {
            choices.add("a name");
        }
        boolean afterOperand =
                expected.keywords().size() > MOST_LISTED || expected.keywords().contains(".");
        expected.keywords().stream()
                .filter(keyword -> !afterOperand || !OPERATORS.contains(keyword))
                .forEach(keyword -> choices.add("'" + keyword + "'"));
        if (choices.size() > MOST_LISTED || choices.isEmpty()) {
            return at < tokens.size()
                    ? " Remove it, or look for a missing comma, operator or ';' before it."
                    : " Finish it.";
        }
        return " Expected " + Spelling.list(choices, "or") + ".";
    }

    private Diagnostic error(Token token, String message) {
        return Diagnostic.of(file, token.range(), EplCode.SYNTAX, message);
    }

    private static String quoted(Token token) {
        String text = token.text().length() > 40 ? token.text().substring(0, 40) + "…" : token.text();
        return token.kind() == Kind.STRING ? text : "'" + text + "'";
    }
}

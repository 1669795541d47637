package dev.weir.epl.advice;

import dev.weir.epl.Analysis;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.format.TextEdit;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.syntax.Token;
import dev.weir.epl.syntax.Tokens;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** A statement under inspection: its text gives the places, and its plan the meaning. */
final class Subject {
    private final SourceFile file;
    private final Analysis analysis;
    private final StatementSyntax tree;
    private final Statement plan;
    private final Consumer<Advice> sink;
    private final List<EObject> elements = new ArrayList<>();

    Subject(SourceFile file, Analysis analysis, StatementSyntax tree, Statement plan, Consumer<Advice> sink) {
        this.file = file;
        this.analysis = analysis;
        this.tree = tree;
        this.plan = plan;
        this.sink = sink;
        tree.eAllContents().forEachRemaining(elements::add);
    }

    Statement plan() {
        return plan;
    }

    /** The statement as a continuous query, if it is one. */
    Optional<Query> query() {
        return tree.getBody() instanceof SelectQuery syntax && plan.body() instanceof Body.Select select
                ? Optional.of(new Query(this, syntax, select))
                : Optional.empty();
    }

    <T> Stream<T> all(Class<T> kind) {
        return elements.stream().filter(kind::isInstance).map(kind::cast);
    }

    Optional<Expr> meaning(EObject expression) {
        return analysis.expressionOf(expression);
    }

    String text(EObject element) {
        return Nodes.range(element).in(file.text());
    }

    /** An element's text on one line, for a message. */
    String quote(EObject element) {
        return "'" + text(element).replaceAll("\\s+", " ") + "'";
    }

    /** Deletes from the end of the token before an offset. Empty if that would take a comment with it. */
    Optional<TextEdit> deleteBackFrom(int offset, int end) {
        int start = offset;
        while (start > 0 && Character.isWhitespace(file.text().charAt(start - 1))) {
            start--;
        }
        int lineStart = file.text().lastIndexOf('\n', start - 1) + 1;
        return delete(file.text().substring(lineStart, start).contains("//") ? offset : start, end);
    }

    /** Empty if it would take a comment with it. */
    Optional<TextEdit> delete(int start, int end) {
        return tokens(start, end).anyMatch(token -> token.kind() == Token.Kind.COMMENT)
                ? Optional.empty()
                : Optional.of(TextEdit.delete(start, end));
    }

    /** Where this keyword last stands before an element. */
    int keywordBefore(String keyword, EObject element) {
        int start = Nodes.range(tree).offset();
        return start
                + tokens(start, Nodes.range(element).offset())
                        .filter(token -> token.kind() != Token.Kind.STRING
                                && token.text().equalsIgnoreCase(keyword))
                        .mapToInt(Token::offset)
                        .max()
                        .orElseThrow();
    }

    void report(AdviceCode code, EObject place, String message) {
        report(code, Nodes.range(place), message, Optional.empty());
    }

    void report(AdviceCode code, Range range, String message, Optional<Advice.Fix> fix) {
        sink.accept(new Advice(Diagnostic.of(file, range, code.severity(), code.name(), message), fix.orElse(null)));
    }

    private Stream<Token> tokens(int start, int end) {
        return Tokens.of(file.text().substring(start, end)).stream();
    }
}

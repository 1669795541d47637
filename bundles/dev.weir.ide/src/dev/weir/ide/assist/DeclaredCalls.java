package dev.weir.ide.assist;

import dev.weir.epl.Location;
import dev.weir.epl.Symbol;
import dev.weir.epl.syntax.Token;
import dev.weir.epn.ProjectSources;
import dev.weir.ide.Completion;
import dev.weir.ide.Language;
import dev.weir.ide.Snippet;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Proposes calls of declared expressions. It reads their parameters from the text, which may not parse yet. */
record DeclaredCalls(ProjectSources sources, Proposals proposals) {
    private static final Pattern PARAMETERS = Pattern.compile("\\s*\\{\\s*\\(?([\\w\\s,]+)\\)?\\s*[=-]>");

    /** One of {@code create expression}. */
    void addShared(Symbol expression) {
        Location place = expression.declaration();
        if (expression.kind() == Symbol.Kind.EXPRESSION && place != null) {
            add(
                    expression.name(),
                    sources.project().root().resolve(place.file()),
                    place.range().end());
        }
    }

    /** Those that stand before a statement, and whose closing brace is among these tokens of it. */
    void addLocal(List<Token> tokens, Path file) {
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i - 1).is("expression") && tokens.stream().skip(i).anyMatch(token -> token.is("}"))) {
                add(tokens.get(i).text().replace("`", ""), file, tokens.get(i).end());
            }
        }
    }

    private void add(String name, Path file, int endOfName) {
        String text = sources.text(file);
        Matcher parameters = PARAMETERS.matcher(text).region(Math.min(endOfName, text.length()), text.length());
        String written = Language.EPL.spell(name);
        String snippet = parameters.lookingAt()
                ? CallSnippets.of(written, List.of(parameters.group(1).strip().split("\\s*,\\s*")))
                : Snippet.escape(written);
        proposals.snippet(name, Completion.Kind.VARIABLE, "expression", "", snippet);
    }
}

package dev.weir.ide.lsp;

import dev.weir.ide.Highlight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Writes highlights as semantic tokens, which may neither overlap nor span lines. */
final class TokenEncoder {
    static final SemanticTokensLegend LEGEND = new SemanticTokensLegend(
            Arrays.stream(Highlight.Style.values())
                    .map(TokenEncoder::type)
                    .distinct()
                    .toList(),
            List.of());

    private final List<Integer> data = new ArrayList<>();
    private Position previous = new Position(0, 0);

    private TokenEncoder() {}

    /** Where a lexical and a semantic highlight start together, the semantic one wins. */
    static SemanticTokens encode(List<Highlight> lexical, List<Highlight> semantic, Lines lines) {
        TreeMap<Integer, Highlight> byStart = new TreeMap<>();
        lexical.forEach(highlight -> byStart.put(highlight.range().offset(), highlight));
        semantic.forEach(highlight -> byStart.put(highlight.range().offset(), highlight));
        TokenEncoder encoder = new TokenEncoder();
        int covered = 0;
        for (Highlight highlight : byStart.values()) {
            if (highlight.range().offset() >= covered) {
                encoder.add(highlight, lines);
                covered = highlight.range().end();
            }
        }
        return new SemanticTokens(encoder.data);
    }

    private void add(Highlight highlight, Lines lines) {
        Position start = lines.position(highlight.range().offset());
        Position end = lines.position(highlight.range().end());
        int type = LEGEND.getTokenTypes().indexOf(type(highlight.style()));
        for (int line = start.getLine(); line <= end.getLine(); line++) {
            int from = line == start.getLine() ? start.getCharacter() : 0;
            int to = line == end.getLine() ? end.getCharacter() : lines.lengthOf(line);
            if (to > from) {
                int column = line == previous.getLine() ? from - previous.getCharacter() : from;
                data.addAll(List.of(line - previous.getLine(), column, to - from, type, 0));
                previous = new Position(line, from);
            }
        }
    }

    private static String type(Highlight.Style style) {
        return switch (style) {
            case KEYWORD -> SemanticTokenTypes.Keyword;
            case COMMENT -> SemanticTokenTypes.Comment;
            case STRING -> SemanticTokenTypes.String;
            case NUMBER -> SemanticTokenTypes.Number;
            case ANNOTATION -> SemanticTokenTypes.Decorator;
            case PARAMETER, ALIAS -> SemanticTokenTypes.Parameter;
            case TYPE -> SemanticTokenTypes.Type;
            case PROPERTY -> SemanticTokenTypes.Property;
            case VARIABLE, NODE -> SemanticTokenTypes.Variable;
            case FUNCTION -> SemanticTokenTypes.Function;
            case WINDOW -> SemanticTokenTypes.Method;
        };
    }
}

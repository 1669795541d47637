package dev.weir.ide.structure;

import dev.weir.epl.Range;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.TypeName;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.syntax.Token;
import dev.weir.epl.syntax.Tokens;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.syntax.EpnToken;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NetworkSyntax.Settings;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.ide.Highlight;
import dev.weir.ide.Highlight.Style;
import dev.weir.ide.Language;
import dev.weir.ide.check.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Says what each stretch of a text is, for an editor to colour. Highlights come in order and do not overlap. */
public final class Colours {
    private Colours() {}

    public static List<Highlight> lexical(Language language, String text) {
        return language == Language.EPN ? ofNetwork(EpnToken.scan(text)) : ofRules(Tokens.of(text));
    }

    public static List<Highlight> semantic(Snapshot snapshot, Path file) {
        Map<Integer, Highlight> byStart = new TreeMap<>();
        BiConsumer<Range, Style> paint =
                (range, style) -> byStart.putIfAbsent(range.offset(), new Highlight(range, style));
        if (Language.of(file) == Language.EPN) {
            paintNetwork(snapshot.network(file).syntax(), paint);
        } else {
            paintRules(snapshot.sources(), file, paint);
        }
        List<Highlight> highlights = new ArrayList<>();
        for (Highlight next : byStart.values()) {
            if (next.range().length() > 0
                    && (highlights.isEmpty()
                            || highlights.getLast().range().end()
                                    <= next.range().offset())) {
                highlights.add(next);
            }
        }
        return highlights;
    }

    private static List<Highlight> ofRules(List<Token> tokens) {
        List<Highlight> highlights = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Style style = switch (token.kind()) {
                case KEYWORD, UNIT -> Style.KEYWORD;
                case NUMBER -> Style.NUMBER;
                case STRING -> Style.STRING;
                case COMMENT -> Style.COMMENT;
                default -> null;
            };
            if (token.is("@") || i > 0 && tokens.get(i - 1).is("@") && style != Style.COMMENT) {
                style = Style.ANNOTATION;
            } else if (isParameter(tokens, i)) {
                style = Style.PARAMETER;
            } else if (isGrouping(tokens, i)) {
                style = Style.KEYWORD;
            }
            if (style != null) {
                highlights.add(new Highlight(token.range(), style));
            }
        }
        return highlights;
    }

    /** To the grammar, {@code rollup}, {@code cube} and the {@code sets} of {@code grouping sets} are names. */
    private static boolean isGrouping(List<Token> tokens, int i) {
        return i > 0
                && i + 1 < tokens.size()
                && tokens.get(i + 1).is("(")
                && Stream.of("by", ",", "(", "grouping").anyMatch(tokens.get(i - 1)::is)
                && tokens.get(i).text().matches("(?i)rollup|cube|sets");
    }

    /** After a name or a bracket, a {@code ?} marks a dynamic property or an optional row instead. */
    private static boolean isParameter(List<Token> tokens, int i) {
        Token token = tokens.get(i);
        if (token.is("?")) {
            return i == 0
                    || tokens.get(i - 1).kind() != Token.Kind.NAME
                            && Stream.of(")", "]", "*", "+")
                                    .noneMatch(closing -> tokens.get(i - 1).is(closing)
                                            && tokens.get(i - 1).end() == token.offset());
        }
        return i > 0 && token.is(":") && tokens.get(i - 1).is("?")
                || i > 1
                        && token.kind() == Token.Kind.NAME
                        && tokens.get(i - 1).is(":")
                        && tokens.get(i - 2).is("?");
    }

    private static List<Highlight> ofNetwork(List<EpnToken> tokens) {
        List<Highlight> highlights = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            EpnToken token = tokens.get(i);
            boolean dotted = i > 0 && tokens.get(i - 1).is(".")
                    || i + 1 < tokens.size() && tokens.get(i + 1).is(".");
            Style style = switch (token.kind()) {
                case KEYWORD -> dotted ? null : Style.KEYWORD;
                case NUMBER -> Style.NUMBER;
                case STRING -> Style.STRING;
                case COMMENT -> Style.COMMENT;
                case SYMBOL -> token.is("@") ? Style.ANNOTATION : token.is("->") ? Style.KEYWORD : null;
                case NAME -> i > 0 && tokens.get(i - 1).is("@") ? Style.ANNOTATION : null;
            };
            if (style != null) {
                highlights.add(new Highlight(token.range(), style));
            }
        }
        return highlights;
    }

    private static void paintRules(ProjectSources sources, Path file, BiConsumer<Range, Style> paint) {
        String name = sources.relative(file);
        sources.rules(file).analysis().references().stream()
                .filter(reference -> reference.location().file().equals(name))
                .forEach(reference -> paint.accept(reference.location().range(), style(reference.symbol())));
        // A built-in type, such as string, is no symbol.
        sources.syntax(file).statements().stream()
                .flatMap(statement -> Stream.ofNullable(statement.tree()))
                .forEach(tree -> tree.eAllContents().forEachRemaining(part -> {
                    if (part instanceof TypeName type && type.getName() != null) {
                        paint.accept(Nodes.range(type, "name"), Style.TYPE);
                    }
                }));
    }

    private static void paintNetwork(NetworkSyntax syntax, BiConsumer<Range, Style> paint) {
        Stream<Settings> lists = Stream.concat(
                syntax.headers().stream().flatMap(header -> Stream.ofNullable(header.settings())),
                syntax.nodes().stream()
                        .flatMap(node -> Stream.concat(
                                Stream.ofNullable(node.settings()), Stream.ofNullable(node.parameters()))));
        lists.flatMap(list -> list.entries().stream())
                .forEach(setting -> paint.accept(setting.key().range(), Style.PROPERTY));
        syntax.nodeNames().forEach(name -> paint.accept(name.range(), Style.NODE));
        for (Node node : syntax.nodes()) {
            node.emits().forEach(type -> paint.accept(type.range(), Style.TYPE));
            Name target = node.target();
            if (target != null && (node.kind() == NodeKind.ADAPTER || node.kind() == NodeKind.POJO)) {
                paint.accept(target.range(), node.kind() == NodeKind.POJO ? Style.TYPE : Style.WINDOW);
            }
        }
        syntax.wires().stream()
                .flatMap(wire -> wire.ends().stream())
                .flatMap(end -> end.selectors().stream())
                .filter(selector -> !selector.annotation())
                .forEach(selector -> paint.accept(selector.range(), Style.TYPE));
    }

    private static Style style(Symbol symbol) {
        return switch (symbol.kind()) {
            case EVENT_TYPE, NAMED_WINDOW, TABLE, CONTEXT, JAVA_CLASS -> Style.TYPE;
            case PROPERTY -> Style.PROPERTY;
            case STREAM_ALIAS, TAG, LOCAL -> Style.ALIAS;
            case VARIABLE -> Style.VARIABLE;
            case EXPRESSION, FUNCTION, JAVA_MEMBER -> Style.FUNCTION;
            case WINDOW -> Style.WINDOW;
        };
    }
}

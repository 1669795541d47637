package dev.weir.ide.assist;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.Epl;
import dev.weir.epl.Location;
import dev.weir.epl.Range;
import dev.weir.epl.Symbol;
import dev.weir.epl.Visible;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Expectation;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.Token;
import dev.weir.epl.syntax.Tokens;
import dev.weir.epn.ProjectSources;
import dev.weir.ide.Completion;
import dev.weir.ide.Completion.Kind;
import dev.weir.ide.Hover;
import dev.weir.ide.Language;
import dev.weir.ide.Snippet;
import dev.weir.ide.check.Snapshot;
import dev.weir.plan.library.CountMinSketch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Completion in EPL. The grammar says which keywords may come next, and whether a name or an expression may; the
 * analyzer says what is in scope there; and the tokens before the cursor say which kind of name is due.
 */
public final class RuleCompletion {
    private static final Set<String> BEFORE_STREAM =
            Set.of(("from join into on update istream merge table inherits copyfrom"
                            + " matching every not and or until by start end initiated terminated -> = := [ ] ( ,")
                    .split(" "));
    private static final Set<String> BEFORE_PATTERN_TERM =
            Set.of("[", "->", "every", "and", "or", "until", "where", "(");
    private static final Map<String, String> PHRASES =
            Map.of("group", "group by", "order", "order by", "followed", "followed by", "primary", "primary key");
    private static final List<String> UNITS =
            List.of("msec", "sec", "min", "hours", "days", "weeks", "months", "years");

    private final ProjectSources sources;
    private final Path file;
    private final FocusedAnalysis focus;
    private final int start;
    /** The statement's tokens before the word being typed, without comments. */
    private final List<Token> before;

    private final Proposals proposals;

    private RuleCompletion(ProjectSources sources, Path file, Range word, List<Token> before) {
        this.sources = sources;
        this.file = file;
        this.focus = FocusedAnalysis.around(sources, file, word);
        this.start = word.offset();
        this.before = before;
        this.proposals = new Proposals(Language.EPL, sources.text(file), word);
    }

    public static List<Completion> at(Snapshot snapshot, Path file, int cursor) {
        String text = snapshot.sources().text(file);
        int start = Proposals.wordStart(text, cursor);
        // A letter at the cursor shows whether a name can begin there, or would be part of a string or a comment.
        List<Token> tokens = Tokens.of(text.substring(0, start) + "x");
        if (start > 0 && "'\"".indexOf(text.charAt(start - 1)) >= 0) {
            return QuotedWords.at(text, Range.between(start, cursor));
        }
        if (tokens.getLast().offset() != start || start < cursor && Character.isDigit(text.charAt(start))) {
            return List.of();
        }
        List<Token> before = new ArrayList<>();
        for (Token token : tokens.subList(0, tokens.size() - 1)) {
            if (token.is(";")) {
                before.clear();
            } else if (token.kind() != Token.Kind.COMMENT) {
                before.add(token);
            }
        }
        RuleCompletion completion = new RuleCompletion(snapshot.sources(), file, Range.between(start, cursor), before);
        completion.propose();
        return completion.proposals.ranked();
    }

    private void propose() {
        if (back(1).equals("#")) {
            focus.analysis().catalog(Catalog.Kind.WINDOW).forEach(window -> proposals.builtIn("", window, Kind.WINDOW));
        } else if (back(1).equals("@")) {
            annotations();
        } else if (back(1).equals("(") && back(2).equals("type") && back(3).equals("@")) {
            streams();
        } else if (back(1).equals("grouping") && isInGroupBy()) {
            proposals.snippet("sets", Kind.KEYWORD, "", "", "sets($0)");
        } else if (back(1).equals(".")) {
            afterDot();
        } else if (!back(1).equals(":") || !inNamespace(back(2))) {
            byGrammar(ModuleSyntax.expectedAt(sources.text(file), start));
        }
    }

    /** Those of the catalog go before a statement. Inside one, each place has its own few. */
    private void annotations() {
        if (before.stream().noneMatch(token -> token.kind() == Token.Kind.KEYWORD)) {
            Catalog.entries(Catalog.Kind.ANNOTATION)
                    .forEach(annotation -> proposals.builtIn("", annotation, Kind.KEYWORD));
        } else if (back(2).equals("pattern")) {
            List.of("SuppressOverlappingMatches", "DiscardPartialsOnMatch").forEach(proposals::keyword);
        } else if (back(2).matches("start|initiated|by")) {
            proposals.keyword("now");
        } else {
            proposals.snippet("type", Kind.KEYWORD, "type(EventType)", "", "type($0)");
            if (has("pattern")) {
                proposals.keyword("consume");
            }
        }
    }

    private void byGrammar(Expectation expected) {
        if (expected.expression()) {
            inScope();
        } else if (expected.name()) {
            declaredNames();
        }
        if (expected.unit() && !before.isEmpty() && before.getLast().kind() == Token.Kind.NUMBER) {
            UNITS.forEach(unit -> proposals.word(unit, unit, Kind.VALUE, "time unit"));
        }
        boolean upperCase = before.stream()
                .filter(token -> token.kind() == Token.Kind.KEYWORD)
                .findFirst()
                .filter(first -> first.text().equals(first.text().toUpperCase(Locale.ROOT)))
                .isPresent();
        expected.keywords().stream()
                .filter(keyword -> Character.isLetter(keyword.charAt(0)) && !keyword.equals("grouping"))
                .map(keyword -> PHRASES.getOrDefault(keyword, keyword))
                .forEach(keyword -> proposals.keyword(upperCase ? keyword.toUpperCase(Locale.ROOT) : keyword));
        if (before.isEmpty()) {
            RuleTemplate.ALL.forEach(template -> proposals.snippet(
                    template.name(),
                    Kind.TEMPLATE,
                    "template",
                    Hover.markdown(
                            "",
                            template.description(),
                            Snippet.parse(template.snippet()).text()),
                    template.snippet()));
        }
    }

    private void inScope() {
        for (Visible visible : focus.scopeAt(start)) {
            if (visible.open() && visible.type() instanceof EventType type) {
                proposals.properties(type);
            }
            if (visible.name() != null) {
                proposals.name(visible.name(), Kind.ALIAS, visible.type().toString());
            }
        }
        focus.parametersAt(start).forEach(name -> proposals.name(name, Kind.ALIAS, "parameter"));
        symbols(Kind.VARIABLE, Symbol.Kind.VARIABLE, Symbol.Kind.TABLE);
        DeclaredCalls declared = new DeclaredCalls(sources, proposals);
        declared.addLocal(before, file);
        declaredElsewhere().forEach(declared::addShared);
        Stream.of(Catalog.Kind.AGGREGATE, Catalog.Kind.FUNCTION)
                .flatMap(kind -> focus.analysis().catalog(kind).stream())
                .forEach(function -> proposals.builtIn("", function, Kind.FUNCTION));
        JavaMembers.classesWithFunctions(sources.types(), proposals);
        if (isInGroupBy() && back(1).matches("by|[,(]")) {
            Catalog.entries(Catalog.Kind.GROUPING).forEach(levels -> proposals.builtIn("", levels, Kind.KEYWORD));
        }
    }

    private boolean isInGroupBy() {
        return before.reversed().stream()
                .filter(token -> Stream.of("group", "having", "output", "order", "limit", "select")
                        .anyMatch(token::is))
                .limit(1)
                .anyMatch(clause -> clause.is("group"));
    }

    private void declaredNames() {
        if (isTypeOfColumn()) {
            Arrays.stream(Scalar.values())
                    .filter(type -> type != Scalar.NULL)
                    .forEach(type -> proposals.word(type.toString(), type.toString(), Kind.VALUE, "type"));
            streams();
            if (creates("table")) {
                focus.analysis()
                        .catalog(Catalog.Kind.AGGREGATE)
                        .forEach(aggregate -> proposals.builtIn("", aggregate, Kind.FUNCTION));
            }
        } else if (back(1).equals("context") && !back(2).equals("create")) {
            symbols(Kind.TYPE, Symbol.Kind.CONTEXT);
        } else if (back(1).matches("(start|end)timestamp")) {
            focus.columns().forEach(column -> proposals.name(column, Kind.PROPERTY, ""));
        } else if (creates("schema") || creates("table") || creates("window")) {
            if (Set.of("as", "from", "inherits", "copyfrom").contains(back(1))) {
                streams();
            }
        } else if (BEFORE_STREAM.contains(back(1))) {
            streams();
        }
        if ((has("pattern") || has("matching")) && BEFORE_PATTERN_TERM.contains(back(1))) {
            Catalog.entries(Catalog.Kind.TIMER).stream()
                    .filter(timer -> timer.name().startsWith("within") == back(1).equals("where"))
                    .forEach(timer -> proposals.builtIn("timer:", timer, Kind.FUNCTION));
        }
    }

    private boolean isTypeOfColumn() {
        return back(1).equals("variable")
                || (creates("schema") || creates("table") || creates("window"))
                        && before.getLast().kind() == Token.Kind.NAME
                        && (back(2).equals("(") || back(2).equals(","));
    }

    private boolean creates(String kind) {
        return has("create") && has(kind);
    }

    private boolean has(String keyword) {
        return before.stream().anyMatch(token -> token.is(keyword));
    }

    private void streams() {
        symbols(Kind.TYPE, Symbol.Kind.EVENT_TYPE, Symbol.Kind.NAMED_WINDOW, Symbol.Kind.TABLE);
        JavaMembers.eventClasses(sources.types(), proposals);
    }

    private void symbols(Kind kind, Symbol.Kind... wanted) {
        declaredElsewhere()
                .filter(symbol -> List.of(wanted).contains(symbol.kind()))
                .forEach(symbol -> proposals.name(symbol.name(), kind, Descriptions.kind(symbol)));
    }

    /** Without what this statement declares, since nothing is made from itself. */
    private Stream<Symbol> declaredElsewhere() {
        Range typed = Range.between(before.isEmpty() ? start : before.getFirst().offset(), start);
        return focus.analysis().symbols().stream().filter(symbol -> {
            Location place = symbol.declaration();
            return place == null || !place.file().equals(focus.file()) || !typed.contains(place.range());
        });
    }

    private void afterDot() {
        Token dot = before.getLast();
        int end =
                before.size() < 2 ? dot.offset() : before.get(before.size() - 2).end();
        String receiver = before.size() < 2 ? "" : before.get(before.size() - 2).text();
        Optional<Class<?>> named = JavaMembers.classNamed(receiver, sources.types());
        Optional<Type> type = focus.typeEndingAt(end)
                .or(() -> focus.scopeAt(end).stream()
                        .filter(visible -> receiver.equals(visible.name()))
                        .map(Visible::type)
                        .findFirst());
        if (type.isPresent() && (named.isEmpty() || type.get() instanceof EventType)) {
            members(type.get());
        } else if (named.isPresent()) {
            JavaMembers.methods(named.get(), true, proposals);
        } else if (!ModuleSyntax.expectedAt(sources.text(file), dot.offset())
                .keywords()
                .contains("||")) {
            focus.analysis()
                    .catalog(Catalog.Kind.WINDOW)
                    .forEach(window -> proposals.builtIn(window.namespace() + ":", window, Kind.WINDOW));
        }
    }

    private void members(Type type) {
        switch (type) {
            case EventType event -> {
                proposals.properties(event);
                if (focus.analysis().isTimed(event)) {
                    methods("interval");
                }
            }
            case ArrayType array -> {
                methods("collection");
                if (before.stream().anyMatch(token -> token.text().equalsIgnoreCase("sorted"))) {
                    methods("sorted");
                }
            }
            case JavaType java -> {
                if (sources.types().find(java.className()).filter(Epl::isDate).isPresent()) {
                    methods("time");
                    methods("interval");
                }
                if (java.className().equals(CountMinSketch.class.getName())) {
                    methods("sketch");
                } else {
                    JavaMembers.of(java, sources.types(), proposals);
                }
            }
            case Scalar scalar -> {
                if (scalar == Scalar.LONG) {
                    methods("time");
                    methods("interval");
                } else if (scalar == Scalar.STRING || scalar == Scalar.DECIMAL) {
                    JavaMembers.methods(scalar.boxedClass(), false, proposals);
                }
            }
        }
    }

    private void methods(String namespace) {
        Catalog.entries(Catalog.Kind.METHOD).stream()
                .filter(method -> method.namespace().equals(namespace))
                .forEach(method -> proposals.builtIn("", method, Kind.FUNCTION));
    }

    /** Proposes what may follow {@code win:} or {@code timer:}, if the word is such a namespace. */
    private boolean inNamespace(String namespace) {
        List<Catalog.Entry> entries = Stream.of(Catalog.Kind.WINDOW, Catalog.Kind.TIMER)
                .flatMap(kind -> focus.analysis().catalog(kind).stream())
                .filter(entry -> entry.namespace().equals(namespace))
                .toList();
        entries.forEach(entry ->
                proposals.builtIn("", entry, entry.kind() == Catalog.Kind.WINDOW ? Kind.WINDOW : Kind.FUNCTION));
        return !entries.isEmpty();
    }

    /** The text of a token before the word, in lower case, counting back from 1; empty past the statement's start. */
    private String back(int distance) {
        return distance > before.size()
                ? ""
                : before.get(before.size() - distance).text().toLowerCase(Locale.ROOT);
    }
}

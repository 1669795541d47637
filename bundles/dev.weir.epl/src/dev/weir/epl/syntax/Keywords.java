package dev.weir.epl.syntax;

import dev.weir.epl.parser.antlr.lexer.InternalEplLexer;
import dev.weir.epl.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Decides, for one statement, which words are keywords. Only {@link #RESERVED} words always are. Most others are
 * keywords after a complete operand and names where an operand is due, so {@code select limit from T limit 1} works.
 */
public final class Keywords {
    /** The words that need backticks to name something. */
    public static final Set<String> RESERVED = words("all and as between by case distinct else false from group having"
            + " in insert into is like not null on or order regexp select then true when where");

    /** An operand or a name is due after these. */
    private static final Set<String> BEFORE_OPERAND = words("( [ { , = := != <> < <= > >= + - / % || & | ^ -> => : and"
            + " as between by case distinct else from group having into is like not on or regexp select then when where"
            + " set every until join limit offset update merge context schema window table index variable expression"
            + " measures define istream rstream irstream matching within module uses import largest smallest inherits"
            + " copyfrom starttimestamp endtimestamp new for interval");

    private static final Set<String> BEFORE_RETAIN_KEYS = words("largest smallest unique");

    /** Words that are keywords only once one of some others has been seen. */
    private static final Map<String, Set<String>> NEEDS = new HashMap<>();

    static {
        needs("retain", "batch of based with largest smallest unique");
        needs("retain output", "events event");
        needs("output", "first last snapshot at");
        needs("match_recognize", "measures matches interval define");
        needs("matching", "followed within");
        needs("context", "start initiated coalesce granularity preallocate");
        needs("schema", "inherits copyfrom starttimestamp endtimestamp");
        needs("table", "primary");
        needs("primary", "key");
        needs("expression", "alias");
        needs("on", "merge");
        needs("limit", "offset");
        needs("like", "escape");
        needs("case context", "end");
    }

    private static final Token NONE = new Token(Kind.SYMBOL, 0, ";", 0);

    private final List<Token> input;
    private final List<Token> output = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private int index;
    private int depth;
    private boolean operandDue;
    /** Inside the parentheses opened at this depth, only reserved words are keywords; -1 if there are none. */
    private int namesOnlyDepth = -1;

    private boolean inRetainKeys;

    private Keywords(List<Token> input) {
        this.input = input;
    }

    static List<Token> retag(List<Token> statement) {
        Keywords keywords = new Keywords(statement);
        for (; keywords.index < statement.size(); keywords.index++) {
            keywords.accept(keywords.retag(statement.get(keywords.index)));
        }
        return keywords.output;
    }

    private Token retag(Token token) {
        if (token.is(",") && inRetainKeys && !startsStream()) {
            return token.as(Kind.SYMBOL, InternalEplLexer.RULE_KEY_COMMA);
        }
        if (token.is("(") && startsWindowColumns()) {
            accept(new Token(Kind.KEYWORD, InternalEplLexer.As, "", token.offset()));
            namesOnlyDepth = depth;
        }
        if (!token.isWord()) {
            return token;
        }
        String word = token.text().toLowerCase(Locale.ROOT);
        if (isUnit(word)) {
            return token.as(Kind.UNIT, InternalEplLexer.RULE_UNIT);
        }
        boolean keyword = token.kind() == Kind.KEYWORD && !isMember(token) && isKeyword(word);
        return keyword ? token : token.as(Kind.NAME, InternalEplLexer.RULE_ID);
    }

    private void accept(Token token) {
        String keyword = token.keyword();
        switch (keyword) {
            case "(", "[", "{" -> {
                boolean columns = depth == 0
                        && (seen.contains("schema")
                                || seen.contains("window") && behind(1).is("as"));
                if (keyword.equals("(") && (columns || behind(1).is("pattern"))) {
                    namesOnlyDepth = depth;
                }
                depth++;
            }
            case ")", "]", "}" -> {
                depth--;
                namesOnlyDepth = depth <= namesOnlyDepth ? -1 : namesOnlyDepth;
            }
            default -> {}
        }
        if (token.kind() == Kind.KEYWORD) {
            inRetainKeys = keyword.equals("by")
                            && behind(1).is("partition")
                            && seen.contains("retain")
                            && !seen.contains("match_recognize")
                    || BEFORE_RETAIN_KEYS.contains(keyword);
            seen.add(keyword);
        } else if (token.is(",") && token.type() != InternalEplLexer.RULE_KEY_COMMA) {
            inRetainKeys = false;
        }
        boolean opensClauses =
                keyword.equals("as") && behind(2).is("context") || behind(1).is("match_recognize");
        operandDue = keyword.equals("*")
                ? !operandDue && !behind(1).is(".")
                : BEFORE_OPERAND.contains(keyword) && !opensClauses;
        output.add(token);
    }

    private boolean isMember(Token token) {
        Token before = behind(1);
        return (before.is(".") || before.is("@") || before.is("#")) && before.end() == token.offset();
    }

    private boolean isKeyword(String word) {
        if (RESERVED.contains(word)) {
            return !(word.equals("all")
                    && operandDue
                    && ahead(1).is("(")
                    && !behind(1).is("("));
        }
        if (namesOnlyDepth >= 0) {
            return word.equals("match_recognize_permute");
        }
        Token before = behind(1);
        Token after = ahead(1);
        if (word.equals("event")
                && after.is("-")
                && ahead(2).text().equalsIgnoreCase("precedence")
                && ahead(3).is("(")) {
            return true;
        }
        return switch (word) {
            case "module", "uses", "import" -> output.isEmpty() || !operandDue && onlyAnnotationsSeen();
            case "schema", "window", "index", "variable" -> followsCreate();
            case "table" -> followsCreate() || before.is("into") && !behind(2).is("insert") && isName(after);
            case "istream", "rstream", "irstream" ->
                (before.is("select") || before.is("insert") || before.is("update"))
                                && !ahead(2).is(")")
                                && !after.is("from")
                        || before.is("select") && after.is("*");
            case "pattern" -> after.is("[") || after.is("@") || after.is("(") && seen.contains("measures");
            case "every" ->
                (seen.contains("pattern")
                                || seen.contains("matching")
                                || before.is("output")
                                || seen.contains("output") && !operandDue)
                        && (isName(after)
                                || after.kind() == Kind.NUMBER
                                || words("( [ - ? not ;").contains(after.keyword()));
            case "new" ->
                operandDue && (after.is("{") || isName(after) && words("( [ .").contains(ahead(2).keyword()));
            case "grouping" -> after.text().equalsIgnoreCase("sets");
            case "context" -> isName(after) && (!operandDue || before.is(",") && seen.contains("create"));
            case "delete" ->
                !operandDue
                        || before.is("then") && seen.contains("merge")
                        || before.is("and") && behind(2).is("select")
                        || before.is("select") && (isName(after) || after.is("*"));
            case "update" -> !operandDue || before.is("then") && after.is("set");
            case "set" ->
                !operandDue || before.is("update") || before.is("then") && seen.contains("output") && isName(after);
            case "matched" ->
                seen.contains("merge")
                        && (before.is("when") || before.is("not") && behind(2).is("when"));
            case "terminated" ->
                !operandDue
                        || before.is("when") && seen.contains("output")
                        || before.is("or") && seen.contains("interval") && !seen.contains("define");
            case "after" ->
                !operandDue
                        || before.is("by")
                                && (behind(2).is("terminated") || behind(2).is("initiated"))
                        || before.is("and") && behind(3).is("@");
            default -> !operandDue && (!NEEDS.containsKey(word) || !Collections.disjoint(NEEDS.get(word), seen));
        };
    }

    private boolean onlyAnnotationsSeen() {
        return seen.isEmpty() && depth == 0;
    }

    private boolean followsCreate() {
        return behind(1).is("create") || behind(2).is("create") && behind(1).kind() == Kind.NAME;
    }

    /** A unit follows an amount. In a schedule, "5 last" and "15 weekday" have the same form. */
    private boolean isUnit(String word) {
        Token before = behind(1);
        if (before.kind() == Kind.NUMBER && (word.equals("last") || word.equals("weekday"))) {
            return depth > 0 && (ahead(1).is(",") || ahead(1).is(")") || ahead(1).is("]"));
        }
        boolean afterAmount = before.kind() == Kind.NUMBER
                || before.kind() == Kind.NAME
                || before.is(")")
                || before.is("]")
                || before.is("?");
        return afterAmount
                && namesOnlyDepth < 0
                && TimeUnit.named(word) != null
                && !(ahead(1).is("(") && seen.contains("table"))
                && !behind(2).is("variable")
                && !behind(2).is("from");
    }

    /** In {@code create window W#keepall (a int)}, the parentheses hold columns and not the window's arguments. */
    private boolean startsWindowColumns() {
        return depth == 0
                && seen.contains("window")
                && !seen.contains("as")
                && !behind(1).is("as")
                && ahead(1).isWord()
                && !ahead(1).is("not")
                && isName(ahead(2))
                && TimeUnit.named(ahead(2).text()) == null;
    }

    /** After {@code RETAIN … PARTITION BY k,} comes either another key or another stream. */
    private boolean startsStream() {
        Token second = ahead(2);
        return ahead(1).is("(")
                || second.is("retain")
                || second.is("(")
                || second.is("#")
                || second.kind() == Kind.NAME
                || second.is("as") && ahead(4).is("retain");
    }

    private static boolean isName(Token token) {
        return token.isWord() && !RESERVED.contains(token.keyword());
    }

    private Token behind(int count) {
        return count <= output.size() ? output.get(output.size() - count) : NONE;
    }

    private Token ahead(int count) {
        return index + count < input.size() ? input.get(index + count) : NONE;
    }

    private static void needs(String earlier, String keywords) {
        words(keywords).forEach(keyword -> NEEDS.put(keyword, words(earlier)));
    }

    static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }
}

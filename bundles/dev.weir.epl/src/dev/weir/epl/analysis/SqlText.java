package dev.weir.epl.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What can be told of a look-up's SQL without a database: where its parameters stand, and what its columns are called.
 * A fault is an {@link IllegalArgumentException} with a message for the user.
 */
final class SqlText {
    /** @param offset where the expression starts in the text */
    record Parameter(String expression, int offset) {}

    private static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_]*+";
    private static final Pattern TOKEN = Pattern.compile("(?s)\\$\\{[^}]*+}?|--[^\\n]*+|/\\*.*?(?:\\*/|$)"
            + "|'[^']*+'?|\"[^\"]*+\"?|`[^`]*+`?|::|\\d[\\w.]*+|" + NAME + "|\\S");
    private static final Pattern IDENTIFIER = Pattern.compile(NAME + "|\"[^\"]+\"|`[^`]+`");
    private static final Pattern ENDS_COLUMNS =
            Pattern.compile("(?i)from|where|union|except|intersect|order|limit|fetch|;");
    private static final Pattern OPERATOR_WORD = Pattern.compile("(?i)and|or|not|is|like|in|between|collate");

    private final String text;
    private final List<MatchResult> tokens;

    SqlText(String text) {
        this.text = text;
        tokens = TOKEN.matcher(text)
                .results()
                .filter(token ->
                        !token.group().startsWith("--") && !token.group().startsWith("/*"))
                .toList();
    }

    List<Parameter> parameters() {
        List<Parameter> parameters = new ArrayList<>();
        for (MatchResult token : tokens) {
            String written = token.group();
            if (written.startsWith("'") && written.contains("${")) {
                throw new IllegalArgumentException("A ${…} is sent apart from the SQL, as a value, so it cannot stand"
                        + " in quotes. Remove them, or build the text inside the braces: ${name || '%'}.");
            } else if (isParameter(token) && !written.endsWith("}")) {
                throw new IllegalArgumentException("A '${' in this SQL is never closed. Add '}'.");
            } else if (isParameter(token)) {
                parameters.add(new Parameter(written.substring(2, written.length() - 1), token.start() + 2));
            }
        }
        return parameters;
    }

    /** The text as JDBC takes it, with a question mark for each parameter. */
    String withPlaceholders() {
        StringBuilder sql = new StringBuilder(text);
        tokens.reversed().stream()
                .filter(SqlText::isParameter)
                .forEach(token -> sql.replace(token.start(), token.end(), "?"));
        return sql.toString();
    }

    private static boolean isParameter(MatchResult token) {
        return token.group().startsWith("${");
    }

    /** The names in the outermost {@code select} list. */
    List<String> columns() {
        List<String> words = outermost();
        int select = words.stream()
                .map(word -> word.equalsIgnoreCase("select"))
                .toList()
                .indexOf(true);
        if (select < 0) {
            throw unnamed("This SQL has no 'select' list to name its columns.");
        }
        List<String> names = new ArrayList<>();
        List<String> item = new ArrayList<>();
        for (String word : words.subList(select + 1, words.size())) {
            if (ENDS_COLUMNS.matcher(word).matches()) {
                break;
            } else if (word.equals(",")) {
                names.add(nameOf(item, names.size() + 1));
                item.clear();
            } else {
                item.add(word);
            }
        }
        names.add(nameOf(item, names.size() + 1));
        return names;
    }

    /** The tokens outside all parentheses, and the ones that close them. */
    private List<String> outermost() {
        List<String> words = new ArrayList<>();
        int depth = 0;
        for (MatchResult token : tokens) {
            depth += token.group().equals("(") ? 1 : token.group().equals(")") ? -1 : 0;
            if (depth == 0) {
                words.add(token.group());
            }
        }
        return words;
    }

    private static String nameOf(List<String> item, int position) {
        String last = item.isEmpty() ? "" : item.getLast();
        if (last.equals("*")) {
            throw unnamed("The columns of '*' are not known until the database is asked. List them.");
        }
        String before = item.size() < 2 ? "." : item.get(item.size() - 2);
        Matcher endsValue = Pattern.compile("(?s).*[\\p{L}\\p{N}_.)}'\"`]").matcher(before);
        if (!IDENTIFIER.matcher(last).matches()
                || last.equalsIgnoreCase("end")
                || !endsValue.matches()
                || OPERATOR_WORD.matcher(before).matches()) {
            throw unnamed("Column " + position + " of this SQL has no name. Give it one with 'as'.");
        }
        return last.replaceAll("[\"`]", "");
    }

    private static IllegalArgumentException unnamed(String problem) {
        return new IllegalArgumentException(problem + " Or name a schema for the rows after the bracket: @type(Name).");
    }
}

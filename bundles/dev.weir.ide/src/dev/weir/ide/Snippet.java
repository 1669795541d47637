package dev.weir.ide;

import dev.weir.epl.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A completion's snippet, taken apart for an editor that does not read the syntax itself.
 *
 * @param text what to insert, with each field's default
 * @param caret where in the text to go after the last field
 */
public record Snippet(String text, List<Field> fields, int caret) {
    private static final Pattern MARK = Pattern.compile("\\\\([$}\\\\])|\\$\\{(\\d+):([^}]*)}|\\$0");

    /** A place to fill in. Fields with one number hold the same text. */
    public record Field(int number, Range range) {}

    public static Snippet parse(String snippet) {
        StringBuilder text = new StringBuilder();
        List<Field> fields = new ArrayList<>();
        int caret = -1;
        Matcher mark = MARK.matcher(snippet);
        while (mark.find()) {
            mark.appendReplacement(text, "");
            if (mark.group(1) != null) {
                text.append(mark.group(1));
            } else if (mark.group(2) != null) {
                fields.add(new Field(
                        Integer.parseInt(mark.group(2)),
                        new Range(text.length(), mark.group(3).length())));
                text.append(mark.group(3));
            } else {
                caret = text.length();
            }
        }
        mark.appendTail(text);
        return new Snippet(text.toString(), List.copyOf(fields), caret < 0 ? text.length() : caret);
    }

    /** The snippet that inserts exactly this text. */
    public static String escape(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }
}

package dev.weir.epl.format;

import dev.weir.epl.Range;
import java.util.Comparator;
import java.util.List;

/** Replaces a range of a text. */
public record TextEdit(Range range, String text) {
    public static TextEdit insert(int offset, String text) {
        return new TextEdit(new Range(offset, 0), text);
    }

    public static TextEdit delete(int start, int end) {
        return new TextEdit(new Range(start, end - start), "");
    }

    /** Applies edits that do not overlap. All their ranges refer to the original text. */
    public static String apply(String original, List<TextEdit> edits) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (TextEdit edit : edits.stream()
                .sorted(Comparator.comparingInt(e -> e.range.offset()))
                .toList()) {
            result.append(original, copied, edit.range.offset()).append(edit.text);
            copied = edit.range.end();
        }
        return result.append(original, copied, original.length()).toString();
    }
}

package dev.weir.ide.design.edit;

import dev.weir.epl.Range;
import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the comments are in a network's text, which must be free of syntax errors. */
final class Comments {
    private static final Pattern QUOTED_OR_COMMENT = Pattern.compile(
            "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|`[^`]*+`|(//[^\r\n]*+|/\\*.*?\\*/)", Pattern.DOTALL);

    private final String text;
    private final NavigableMap<Integer, Range> byOffset = new TreeMap<>();

    Comments(String text) {
        this.text = text;
        for (Matcher token = QUOTED_OR_COMMENT.matcher(text); token.find(); ) {
            if (token.start(1) >= 0) {
                byOffset.put(token.start(), new Range(token.start(), token.end() - token.start()));
            }
        }
    }

    Collection<Range> between(int start, int end) {
        return byOffset.subMap(start, end).values();
    }

    Optional<Range> startingAt(int offset) {
        return Optional.ofNullable(byOffset.get(offset));
    }

    Optional<Range> before(int offset) {
        return Optional.ofNullable(byOffset.lowerEntry(offset)).map(Map.Entry::getValue);
    }

    /** The first offset from here on that is neither white space nor in a comment. */
    int nextCode(int from) {
        int offset = from;
        while (offset < text.length()
                && (Character.isWhitespace(text.charAt(offset)) || byOffset.containsKey(offset))) {
            offset = startingAt(offset).map(Range::end).orElse(offset + 1);
        }
        return offset;
    }
}

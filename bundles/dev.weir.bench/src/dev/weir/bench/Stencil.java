package dev.weir.bench;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Stamps out each statement that has a {@code $} in it, once for each key. */
public final class Stencil {
    private static final String COMMENT = "//[^\\n]*+|/\\*.*?\\*/";
    private static final String QUOTED = "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`";
    private static final Pattern TOKEN =
            Pattern.compile("(" + COMMENT + ")|" + QUOTED + "|;|[^;'\"`/]++|.", Pattern.DOTALL);
    private static final Pattern PLAIN_NAME = Pattern.compile("(?i)(@name\\s*\\(\\s*['\"][^'\"$]*)(['\"])");

    private Stencil() {}

    /** {@code S0000}, {@code S0001} and so on. */
    public static List<String> keys(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> String.format(Locale.ROOT, "S%04d", i))
                .toList();
    }

    /** Other statements stay as they are. A name without a {@code $} gets the key appended, to keep it unique. */
    public static String stamp(String module, List<String> keys) {
        StringBuilder stamped = new StringBuilder();
        int start = 0;
        boolean marked = false;
        for (Matcher token = TOKEN.matcher(module); token.find(); ) {
            marked |= token.group(1) == null && token.group().contains("$");
            boolean ended = ";".equals(token.group());
            if (ended || token.end() == module.length()) {
                String statement = module.substring(start, token.end());
                if (marked) {
                    String template = PLAIN_NAME.matcher(statement).replaceFirst("$1_\\$$2") + (ended ? "" : "\n;");
                    keys.forEach(key -> stamped.append(template.replace("$", key)));
                } else {
                    stamped.append(statement);
                }
                start = token.end();
                marked = false;
            }
        }
        return stamped.toString();
    }
}

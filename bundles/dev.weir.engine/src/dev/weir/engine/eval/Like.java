package dev.weir.engine.eval;

/** SQL's {@code like}. It never backtracks more than one {@code %}, so it takes at most length times length steps. */
public final class Like {
    private static final int NO_ESCAPE = -1;

    private Like() {}

    public static boolean matches(String text, String pattern) {
        return matches(text, pattern, '\\');
    }

    public static boolean matches(String text, String pattern, String escape) {
        return matches(text, pattern, escape.isEmpty() ? NO_ESCAPE : escape.charAt(0));
    }

    private static boolean matches(String text, String pattern, int escape) {
        int at = 0;
        int next = 0;
        int afterWildcard = -1;
        int wildcardEnd = 0;
        while (at < text.length()) {
            boolean more = next < pattern.length();
            boolean escaped = next + 1 < pattern.length() && pattern.charAt(next) == escape;
            char wanted = more ? pattern.charAt(escaped ? next + 1 : next) : 0;
            if (more && !escaped && wanted == '%') {
                afterWildcard = ++next;
                wildcardEnd = at;
            } else if (more && (wanted == text.charAt(at) || !escaped && wanted == '_')) {
                at++;
                next += escaped ? 2 : 1;
            } else if (afterWildcard >= 0) {
                next = afterWildcard;
                at = ++wildcardEnd;
            } else {
                return false;
            }
        }
        while (next < pattern.length() && pattern.charAt(next) == '%') {
            next++;
        }
        return next == pattern.length();
    }
}

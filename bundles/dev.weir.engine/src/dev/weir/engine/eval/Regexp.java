package dev.weir.engine.eval;

import dev.weir.engine.RuleException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** One use of {@code regexp}. It remembers its last pattern, and gives up on a match that takes too many steps. */
public final class Regexp implements CharSequence {
    private static final long BASE_STEPS = 1_000_000;
    private static final long STEPS_PER_CHARACTER = 100;

    private Matcher matcher = Pattern.compile("").matcher("");
    private String text = "";
    private long stepsLeft;

    public boolean matches(String subject, String pattern) {
        try {
            if (!matcher.pattern().pattern().equals(pattern)) {
                matcher = Pattern.compile(pattern).matcher("");
            }
            text = subject;
            stepsLeft = BASE_STEPS + STEPS_PER_CHARACTER * subject.length();
            return matcher.reset(this).matches();
        } catch (PatternSyntaxException e) {
            throw new RuleException("'" + pattern + "' is not a regular expression: " + e.getDescription() + ".", e);
        } catch (StackOverflowError e) {
            throw tooCostly();
        }
    }

    @Override
    public char charAt(int index) {
        if (--stepsLeft < 0) {
            throw tooCostly();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text;
    }

    private RuleException tooCostly() {
        return new RuleException("The regular expression '" + matcher.pattern() + "' takes too many steps on a text of "
                + text.length() + " characters. Avoid a repeat inside a repeat, such as (a+)+.");
    }
}

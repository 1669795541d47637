package dev.weir.engine.eval;

import dev.weir.engine.RuleException;
import dev.weir.plan.library.CountedText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** One use of {@code regexp}. It remembers its last pattern, and gives up on a match that takes too many steps. */
public final class Regexp {
    private Matcher matcher = Pattern.compile("").matcher("");

    public boolean matches(String subject, String pattern) {
        try {
            if (!matcher.pattern().pattern().equals(pattern)) {
                matcher = Pattern.compile(pattern).matcher("");
            }
            return matcher.reset(new CountedText(subject)).matches();
        } catch (PatternSyntaxException e) {
            throw new RuleException("'" + pattern + "' is not a regular expression: " + e.getDescription() + ".", e);
        } catch (IllegalArgumentException tooManySteps) {
            throw new RuleException(String.valueOf(tooManySteps.getMessage()), tooManySteps);
        } catch (StackOverflowError e) {
            throw new RuleException(
                    "The regular expression '" + pattern + "' goes too deep on a text of " + subject.length()
                            + " characters. Use a character class, such as [ab]*, in place of a repeated group.",
                    e);
        }
    }
}

package dev.weir.ide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.Range;
import dev.weir.project.TestFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Types each sample one character at a time. Nothing may throw, and every range must lie in the text. A long module is
 * typed only as far as its first statements, since the rest repeat them.
 *
 * <p>Every cursor position of every prefix takes quadratic time. So by default every 23rd prefix is
 * tried, at its end and at one earlier position. {@code -Dweir.prefixStep=1} and {@code
 * -Dweir.cursorStep=1} close the gaps.
 */
class EveryPrefixTest {
    private static final int LONGEST = 900;
    private static final int PREFIX_STEP = Integer.getInteger("weir.prefixStep", 23);
    private static final int CURSOR_STEP = Integer.getInteger("weir.cursorStep", 0);

    static List<Path> samples() {
        return Corpus.sampleFiles();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void throwsNothing(Path file) {
        LanguageService service = new LanguageService();
        String whole = TestFiles.read(file);
        for (int length = 0; length <= Math.min(whole.length(), LONGEST); length += PREFIX_STEP) {
            String text = whole.substring(0, length);
            service.setText(file, text);
            exercise(service, file, text, CURSOR_STEP > 0 ? CURSOR_STEP : length / 2 + 1);
        }
    }

    private static void exercise(LanguageService service, Path file, String text, int stride) {
        Range all = new Range(0, text.length());
        List<Range> ranges = new ArrayList<>(service.folding(file));

        service.diagnostics(file).forEach(each -> ranges.add(each.range()));
        service.highlights(file).forEach(each -> ranges.add(each.range()));
        service.outline(file).forEach(each -> ranges.add(each.nameRange()));
        service.format(file).forEach(each -> ranges.add(each.range()));
        service.quickFixes(file, all).forEach(fix -> fix.edits().forEach(each -> ranges.add(each.range())));
        for (int cursor = text.length(); cursor >= 0; cursor -= stride) {
            service.complete(file, cursor).forEach(each -> ranges.add(each.replace()));
            service.hover(file, cursor).ifPresent(each -> ranges.add(each.range()));
        }
        assertThat(ranges).as(text).allMatch(all::contains);
    }
}

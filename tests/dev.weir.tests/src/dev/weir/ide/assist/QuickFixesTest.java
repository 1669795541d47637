package dev.weir.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.Range;
import dev.weir.epl.format.TextEdit;
import dev.weir.ide.LanguageService;
import dev.weir.ide.QuickFix;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuickFixesTest {
    private static final String SCHEMA = "create schema T(price double);\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            a.epl | select pr‸cie from T;             | Change to 'price'                   | select price from T;
            a.epl | select * from T#len‸ght(2);       | Change to 'length'                  | select * from T#length(2);
            a.epl | select * from Al‸arm;             | Declare the event type Alarm        | create schema Alarm();¶select * from Alarm;
            a.epl | select * from T where ‸price > 1; | Move the condition into the filter  | select * from T(price > 1);
            a.epl | select * from T#keep‸all;         | Ignore UNBOUNDED_STATE here         | // weir:ignore UNBOUNDED_STATE¶select * from T#keepall;
            a.epn | export channel c(capa‸cty = 1)    | Change to 'capacity'                | export channel c(capacity = 1)
            a.epn | channel a¶a -> ot‸her             | Declare the channel other           | channel a¶channel other¶a -> other
            a.epn | channel c¶adapter ‸a: tcp¶c -> a  | Add the required settings           | channel c¶adapter a: tcp(port = 1)¶c -> a
            a.epn | channel ‸c                        | Ignore UNCONNECTED_NODE in this file | // weir:ignore-file UNCONNECTED_NODE¶channel c
            """)
    void settlesTheDiagnostic(String name, String before, String title, String after, @TempDir Path folder) {
        LanguageService service = new LanguageService(folder);
        Path file = folder.resolve(name);
        String preamble = name.endsWith(".epl") ? SCHEMA : "";
        String marked = preamble + before.replace('¶', '\n');
        service.setText(file, marked.replace("‸", ""));

        List<QuickFix> fixes = service.quickFixes(file, new Range(marked.indexOf('‸'), 0));
        assertThat(fixes).extracting(QuickFix::title).contains(title);
        fixes.stream()
                .filter(fix -> fix.title().equals(title))
                .forEach(fix -> service.setText(file, TextEdit.apply(service.text(file), fix.edits())));

        assertThat(service.text(file)).isEqualTo(preamble + after.replace('¶', '\n'));
        assertThat(service.diagnostics(file)).isEmpty();
    }
}

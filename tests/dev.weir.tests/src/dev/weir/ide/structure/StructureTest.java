package dev.weir.ide.structure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ide.EditedProject;
import dev.weir.ide.Highlight;
import dev.weir.ide.Language;
import dev.weir.ide.LanguageService;
import dev.weir.ide.OutlineItem;
import dev.weir.project.TestFiles;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StructureTest {
    private static List<String> described(List<Highlight> highlights, String text) {
        return highlights.stream()
                .map(each -> each.range().in(text) + ":" + each.style())
                .toList();
    }

    @Test
    void coloursRulesWithoutAnalyzingThem() {
        String text = "@Name('a') select count, ?:n from T#time(5 sec) // why";

        assertThat(described(LanguageService.tokens(Language.EPL, text), text))
                .containsExactly(
                        "@:ANNOTATION",
                        "Name:ANNOTATION",
                        "'a':STRING",
                        "select:KEYWORD",
                        "?:PARAMETER",
                        "::PARAMETER",
                        "n:PARAMETER",
                        "from:KEYWORD",
                        "5:NUMBER",
                        "sec:KEYWORD",
                        "// why:COMMENT");
    }

    @Test
    void coloursNamesByWhatTheyStandFor(@TempDir Path folder) {
        EditedProject project = new EditedProject(folder);
        LanguageService service = project.service();

        assertThat(described(service.highlights(project.file("rules.epl")), EditedProject.RULES))
                .containsSequence("avg:FUNCTION", "t:ALIAS", "price:PROPERTY")
                .containsSequence("Tick:TYPE", "time:WINDOW", "t:ALIAS");
        assertThat(described(service.highlights(project.file("app.epn")), EditedProject.NETWORK))
                .startsWith("feed:NODE", "tcp:WINDOW", "port:PROPERTY", "Tick:TYPE");
        assertThat(described(LanguageService.tokens(Language.EPN, EditedProject.NETWORK), EditedProject.NETWORK))
                .startsWith("adapter:KEYWORD", "1:NUMBER", "emits:KEYWORD");
    }

    @Test
    void outlinesStatementsWithTheirColumns(@TempDir Path folder) {
        EditedProject project = new EditedProject(folder).point("rules.epl", "group by t.symbol;‸");
        List<OutlineItem> outline = project.service().outline(project.file());

        assertThat(outline)
                .map(item -> item.name() + " " + item.detail())
                .startsWith("Tick schema", "Trade schema", "big from Tick")
                .anyMatch(item -> item.endsWith(" from Tick into Cheap"));
        assertThat(outline.get(2).children())
                .map(item -> item.name() + " " + item.detail())
                .containsExactly("symbol string", "average double");
        assertThat(project.service().statementAt(project.file(), project.cursor()))
                .contains(outline.get(2));
        assertThat(project.service().outline(project.file("app.epn")))
                .map(OutlineItem::name)
                .containsExactly("feed", "ticks", "rules", "alerts", "feed -> ticks -> rules -> alerts");
    }

    @Test
    void foldsLongStatementsAndRunsOfComments(@TempDir Path folder) {
        String text = "// a\n// b\nselect * // c\n// d\nfrom T; // e\n// f\nselect * from T;\n/* g\n*/";
        Path file = TestFiles.write(folder, "a.epl", text);

        assertThat(new LanguageService().folding(file))
                .map(range -> range.in(text))
                .containsExactly("// a\n// b", "select * // c\n// d\nfrom T", "/* g\n*/");
    }
}

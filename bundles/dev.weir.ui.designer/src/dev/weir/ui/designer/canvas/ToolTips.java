package dev.weir.ui.designer.canvas;

import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.Selection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the pointer rests on, in full: the labels that were cut short, and the problems behind a badge. */
final class ToolTips {
    private static final int MOST_LINES = 10;

    private ToolTips() {}

    static @Nullable String of(Selection hit, Diagram diagram) {
        return hit.onlyNode()
                .flatMap(diagram::node)
                .map(node -> text(node.name() + ": " + node.detail(), node.problems(), List.of()))
                .or(() -> hit.onlyLink()
                        .flatMap(diagram::link)
                        .map(link -> text(link.id().toString(), link.problems(), link.eventTypes())))
                .orElse(null);
    }

    private static String text(String title, List<Diagram.Problem> problems, List<String> details) {
        List<String> lines = Stream.concat(problems.stream().map(Diagram.Problem::message), details.stream())
                .toList();
        String shown = lines.stream().limit(MOST_LINES).map(line -> "\n" + line).collect(Collectors.joining());
        String more = lines.size() > MOST_LINES ? "\nand " + (lines.size() - MOST_LINES) + " more" : "";
        return (title + shown + more).replace("&", "&&");
    }
}

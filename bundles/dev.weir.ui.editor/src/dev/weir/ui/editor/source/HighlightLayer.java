package dev.weir.ui.editor.source;

import dev.weir.epl.Range;
import dev.weir.ide.Highlight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.jspecify.annotations.Nullable;

/** Highlights in order of position, which move with the text until better ones arrive. UI thread only. */
final class HighlightLayer {
    private List<Highlight> highlights = List.of();

    /** An edit inside a highlight stretches it; an edit across one of its ends removes it. */
    void follow(DocumentEvent edit) {
        int editEnd = edit.getOffset() + edit.getLength();
        int growth = (edit.getText() == null ? 0 : edit.getText().length()) - edit.getLength();
        List<Highlight> moved = new ArrayList<>(highlights.size());
        for (Highlight highlight : highlights) {
            Range range = highlight.range();
            if (range.end() <= edit.getOffset()) {
                moved.add(highlight);
            } else if (range.offset() >= editEnd) {
                moved.add(new Highlight(new Range(range.offset() + growth, range.length()), highlight.style()));
            } else if (range.offset() <= edit.getOffset() && editEnd <= range.end()) {
                moved.add(new Highlight(new Range(range.offset(), range.length() + growth), highlight.style()));
            }
        }
        highlights = moved;
    }

    /** Returns the part of the text that now looks different. */
    Optional<IRegion> replaceWith(List<Highlight> better) {
        List<Highlight> old = highlights;
        highlights = better;
        int shorter = Math.min(old.size(), better.size());
        int head = 0;
        while (head < shorter && old.get(head).equals(better.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && old.reversed().get(tail).equals(better.reversed().get(tail))) {
            tail++;
        }
        IntSummaryStatistics ends = Stream.of(
                        old.subList(head, old.size() - tail), better.subList(head, better.size() - tail))
                .flatMap(List::stream)
                .flatMapToInt(
                        each -> IntStream.of(each.range().offset(), each.range().end()))
                .summaryStatistics();
        return ends.getCount() == 0
                ? Optional.empty()
                : Optional.of(new Region(ends.getMin(), ends.getMax() - ends.getMin()));
    }

    /** Writes into an array that has one style for each character from the offset on. */
    void paint(int offset, Highlight.@Nullable Style[] styles) {
        for (Highlight highlight : highlights) {
            int from = Math.max(0, highlight.range().offset() - offset);
            int to = Math.min(styles.length, highlight.range().end() - offset);
            if (from < to) {
                Arrays.fill(styles, from, to, highlight.style());
            }
        }
    }
}

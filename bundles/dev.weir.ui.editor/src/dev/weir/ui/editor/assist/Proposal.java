package dev.weir.ui.editor.assist;

import dev.weir.epl.Range;
import dev.weir.epl.format.TextEdit;
import dev.weir.ide.Completion;
import dev.weir.ide.Snippet;
import dev.weir.ui.editor.source.Documents;
import dev.weir.ui.editor.widgets.Labels;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension3;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension5;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;
import org.jspecify.annotations.Nullable;

/** A completion in Eclipse's list. Its snippet's fields are filled in linked mode, with Tab. */
final class Proposal
        implements ICompletionProposal,
                ICompletionProposalExtension2,
                ICompletionProposalExtension3,
                ICompletionProposalExtension5,
                ICompletionProposalExtension6 {
    private final Completion completion;
    private final Snippet snippet;
    private final int start;

    Proposal(Completion completion) {
        this.completion = completion;
        this.snippet = Snippet.parse(completion.snippet());
        this.start = completion.replace().offset();
    }

    @Override
    public void apply(ITextViewer viewer, char trigger, int stateMask, int caret) {
        try {
            viewer.getDocument().replace(start, caret - start, snippet.text());
            if (!snippet.fields().isEmpty()) {
                enterFields(viewer);
            }
        } catch (BadLocationException e) {
            ILog.of(Proposal.class).error("Cannot insert " + completion.label(), e);
        }
    }

    @Override
    public void apply(IDocument document) {
        Documents.apply(document, List.of(new TextEdit(completion.replace(), snippet.text())));
    }

    /** Whether the proposal still fits, now that the user has typed on. */
    @Override
    public boolean validate(IDocument document, int caret, @Nullable DocumentEvent event) {
        String typed = Documents.text(document, start, caret - start).toLowerCase(Locale.ROOT);
        return caret == completion.replace().end()
                || caret >= start && completion.label().toLowerCase(Locale.ROOT).startsWith(typed);
    }

    @Override
    public Point getSelection(IDocument document) {
        return snippet.fields().stream()
                .min(Comparator.comparingInt(Snippet.Field::number))
                .map(field ->
                        new Point(start + field.range().offset(), field.range().length()))
                .orElse(new Point(start + snippet.caret(), 0));
    }

    @Override
    public StyledString getStyledDisplayString() {
        return Labels.withDetail(completion.label(), completion.detail());
    }

    @Override
    public String getDisplayString() {
        return getStyledDisplayString().getString();
    }

    @Override
    public Image getImage() {
        return Glyphs.of(completion.kind());
    }

    @Override
    public @Nullable String getAdditionalProposalInfo() {
        return completion.documentation().isEmpty() ? null : completion.documentation();
    }

    @Override
    public @Nullable Object getAdditionalProposalInfo(IProgressMonitor monitor) {
        return getAdditionalProposalInfo();
    }

    @Override
    public IInformationControlCreator getInformationControlCreator() {
        return NoteControl.CREATOR;
    }

    @Override
    public CharSequence getPrefixCompletionText(IDocument document, int caret) {
        return snippet.text();
    }

    @Override
    public int getPrefixCompletionStart(IDocument document, int caret) {
        return start;
    }

    @Override
    public @Nullable IContextInformation getContextInformation() {
        return null;
    }

    @Override
    public void selected(ITextViewer viewer, boolean smartToggle) {}

    @Override
    public void unselected(ITextViewer viewer) {}

    private void enterFields(ITextViewer viewer) throws BadLocationException {
        SortedMap<Integer, LinkedPositionGroup> groups = new TreeMap<>();
        for (Snippet.Field field : snippet.fields()) {
            int stop = groups.containsKey(field.number()) ? LinkedPositionGroup.NO_STOP : field.number();
            Range range = field.range();
            groups.computeIfAbsent(field.number(), number -> new LinkedPositionGroup())
                    .addPosition(
                            new LinkedPosition(viewer.getDocument(), start + range.offset(), range.length(), stop));
        }
        var model = new LinkedModeModel();
        for (LinkedPositionGroup group : groups.values()) {
            model.addGroup(group);
        }
        model.forceInstall();
        var mode = new EditorLinkedModeUI(model, viewer);
        mode.setExitPosition(viewer, start + snippet.caret(), 0, Integer.MAX_VALUE);
        mode.enter();
    }
}

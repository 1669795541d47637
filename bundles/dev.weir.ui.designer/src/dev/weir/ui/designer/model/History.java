package dev.weir.ui.designer.model;

import dev.weir.ide.design.Placement;
import dev.weir.ide.design.edit.Replacement;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.eclipse.core.commands.operations.AbstractOperation;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IOperationHistoryListener;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryEvent;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;

/**
 * Puts each gesture on the document's own undo stack, as one step, in order with what is typed on the Source page. The
 * document undoes the text; the placement before and after rides along with the step.
 */
final class History {
    private record Move(Placement before, Placement after) {}

    private final IOperationHistory operations = OperationHistoryFactory.getOperationHistory();
    private final Map<IUndoableOperation, Move> moves = new WeakHashMap<>();
    private final IOperationHistoryListener listener = this::follow;
    private final IDocument document;
    private final IDocumentUndoManager undoManager;
    private final Consumer<Placement> restore;

    History(IDocument document, Consumer<Placement> restore) {
        this.document = document;
        this.restore = restore;
        undoManager = DocumentUndoManagerRegistry.getDocumentUndoManager(document);
        operations.addOperationHistoryListener(listener);
    }

    IUndoContext context() {
        return undoManager.getUndoContext();
    }

    void record(String label, List<Replacement> steps, Placement before, Placement after) {
        undoManager.commit();
        if (steps.isEmpty()) {
            var move = new TextlessStep();
            move.addContext(context());
            operations.add(move);
        } else {
            apply(steps);
        }
        if (operations.getUndoOperation(context()) instanceof AbstractOperation step) {
            step.setLabel(label);
            moves.put(step, new Move(before, after));
        }
    }

    void dispose() {
        operations.removeOperationHistoryListener(listener);
    }

    private void apply(List<Replacement> steps) {
        undoManager.beginCompoundChange();
        try {
            for (Replacement step : steps) {
                document.replace(step.start(), step.length(), step.text());
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException("The edit was made for another text", e);
        } finally {
            undoManager.endCompoundChange();
        }
    }

    private void follow(OperationHistoryEvent event) {
        boolean undone = event.getEventType() == OperationHistoryEvent.UNDONE;
        if ((undone || event.getEventType() == OperationHistoryEvent.REDONE)
                && event.getOperation().hasContext(context())) {
            Move move = moves.get(event.getOperation());
            if (move != null) {
                restore.accept(undone ? move.before : move.after);
            }
        }
    }

    /** Holds the place on the stack of a gesture that only moves nodes. */
    private static final class TextlessStep extends AbstractOperation {
        TextlessStep() {
            super("");
        }

        @Override
        public IStatus execute(IProgressMonitor monitor, IAdaptable info) {
            return Status.OK_STATUS;
        }

        @Override
        public IStatus redo(IProgressMonitor monitor, IAdaptable info) {
            return Status.OK_STATUS;
        }

        @Override
        public IStatus undo(IProgressMonitor monitor, IAdaptable info) {
            return Status.OK_STATUS;
        }
    }
}

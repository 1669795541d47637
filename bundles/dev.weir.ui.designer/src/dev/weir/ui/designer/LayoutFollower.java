package dev.weir.ui.designer;

import dev.weir.ide.design.LayoutFile;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringParticipant;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;
import org.eclipse.ltk.core.refactoring.resource.MoveResourceChange;
import org.eclipse.ltk.core.refactoring.resource.RenameResourceChange;

/** Takes a network's layout file along when the network is renamed or moved, in the same step to undo. */
public final class LayoutFollower {
    private static final String NAME = "Network layout";

    private LayoutFollower() {}

    private static IFile layoutOf(String network, IContainer folder) {
        return folder.getFile(IPath.fromOSString(LayoutFile.nameFor(network)));
    }

    /** Empty if there is none, or if the user has selected it too. */
    private static Optional<IFile> leftBehind(Object network, RefactoringParticipant participant) {
        IFile file = (IFile) network;
        List<Object> selected = List.of(participant.getProcessor().getElements());
        return Optional.of(layoutOf(file.getName(), file.getParent()))
                .filter(layout -> layout.exists() && !selected.contains(layout));
    }

    /** A layout file that has the new name already is kept. */
    public static final class OnRename extends RenameParticipant {
        private Optional<Change> change = Optional.empty();

        @Override
        protected boolean initialize(Object network) {
            String name = getArguments().getNewName();
            change = leftBehind(network, this)
                    .filter(layout -> !layoutOf(name, layout.getParent()).exists())
                    .map(layout -> new RenameResourceChange(layout.getFullPath(), LayoutFile.nameFor(name)));
            return change.isPresent();
        }

        @Override
        public String getName() {
            return NAME;
        }

        @Override
        public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
            return new RefactoringStatus();
        }

        @Override
        public Change createChange(IProgressMonitor monitor) {
            return change.orElseThrow();
        }
    }

    /** A layout file of that name in the destination is kept. */
    public static final class OnMove extends MoveParticipant {
        private Optional<Change> change = Optional.empty();

        @Override
        protected boolean initialize(Object network) {
            if (getArguments().getDestination() instanceof IContainer folder) {
                change = leftBehind(network, this)
                        .filter(layout -> folder.findMember(layout.getName()) == null)
                        .map(layout -> new MoveResourceChange(layout, folder));
            }
            return change.isPresent();
        }

        @Override
        public String getName() {
            return NAME;
        }

        @Override
        public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
            return new RefactoringStatus();
        }

        @Override
        public Change createChange(IProgressMonitor monitor) {
            return change.orElseThrow();
        }
    }
}

package dev.weir.ui.tests.pages;

import dev.weir.ui.tests.driver.Ui;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.ui.IEditorPart;

/** Splits the editor area, as dragging a tab to its right edge does. */
public final class SideBySide {
    private SideBySide() {}

    public static void moveRight(IEditorPart editor, float share) {
        Ui.run(() -> {
            MPart part = editor.getSite().getService(MPart.class);
            EModelService model = editor.getSite().getService(EModelService.class);
            MUIElement left = part.getParent();
            MPartStack right = model.createModelElement(MPartStack.class);
            right.getChildren().add(part);
            right.setSelectedElement(part);
            model.insert(right, (MPartSashContainerElement) left, EModelService.RIGHT_OF, share);
        });
    }
}

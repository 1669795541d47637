package dev.weir.ui.tests.pages;

import dev.weir.ui.tests.driver.Ui;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.ui.IEditorPart;

/** Splits the editor area, as dragging a tab to its top edge does. */
public final class EditorArea {
    private EditorArea() {}

    public static void moveToTop(IEditorPart editor, float share) {
        Ui.run(() -> {
            MPart part = editor.getSite().getService(MPart.class);
            EModelService model = editor.getSite().getService(EModelService.class);
            MUIElement below = part.getParent();
            MPartStack above = model.createModelElement(MPartStack.class);
            above.getChildren().add(part);
            above.setSelectedElement(part);
            model.insert(above, (MPartSashContainerElement) below, EModelService.ABOVE, share);
        });
    }
}

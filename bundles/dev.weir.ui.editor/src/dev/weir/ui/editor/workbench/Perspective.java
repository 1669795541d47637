package dev.weir.ui.editor.workbench;

import dev.weir.ui.editor.WeirUi;
import java.util.List;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.PlatformUI;

/** Files and servers on the left; below the editors, everything that shows events. */
public final class Perspective implements IPerspectiveFactory {
    private static final String CONSOLE_VIEW = "org.eclipse.ui.console.ConsoleView";
    private static final String SEARCH_VIEW = "org.eclipse.search.ui.views.SearchView";

    @Override
    public void createInitialLayout(IPageLayout layout) {
        flattenProblemsView();
        String editors = layout.getEditorArea();
        add(layout, layout.createFolder("files", IPageLayout.LEFT, 0.18f, editors), IPageLayout.ID_PROJECT_EXPLORER);
        add(layout, layout.createFolder("outline", IPageLayout.BOTTOM, 0.3f, "files"), IPageLayout.ID_OUTLINE);
        add(layout, layout.createFolder("servers", IPageLayout.BOTTOM, 0.43f, "outline"), WeirUi.SERVERS_VIEW);

        IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.6f, editors);
        add(layout, bottom, IPageLayout.ID_PROBLEM_VIEW, WeirUi.PLAYGROUND_VIEW, WeirUi.EVENTS_VIEW);
        add(layout, bottom, WeirUi.LATENCY_VIEW, CONSOLE_VIEW);
        List.of(WeirUi.TESTS_VIEW, WeirUi.REPLAY_VIEW, SEARCH_VIEW, IPageLayout.ID_PROGRESS_VIEW)
                .forEach(bottom::addPlaceholder);
        layout.addPlaceholder(WeirUi.TUTORIAL_VIEW, IPageLayout.RIGHT, 0.6f, editors);
        layout.createPlaceholderFolder("right", IPageLayout.RIGHT, 0.76f, editors)
                .addPlaceholder(IPageLayout.ID_PROP_SHEET);

        layout.addShowViewShortcut(WeirUi.TESTS_VIEW);
        layout.addShowViewShortcut(WeirUi.REPLAY_VIEW);
        layout.addShowInPart(IPageLayout.ID_PROJECT_EXPLORER);
        layout.addNewWizardShortcut(WeirUi.NEW_PROJECT_WIZARD);
        layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.file");
        layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.folder");
        layout.addNewWizardShortcut("org.eclipse.jdt.ui.wizards.NewClassCreationWizard");
        layout.addActionSet("org.eclipse.debug.ui.launchActionSet");
        layout.addPerspectiveShortcut("org.eclipse.debug.ui.DebugPerspective");
    }

    /** Left to itself, the view hides problems in closed groups and cuts their messages short. */
    private static void flattenProblemsView() {
        String state = """
                <view categoryGroup="none">
                  <columnWidths org.eclipse.ui.ide.severityAndDescriptionField="760" org.eclipse.ui.ide.resourceField="150"/>
                </view>""";
        EModelService model = PlatformUI.getWorkbench().getService(EModelService.class);
        for (MWindow window :
                PlatformUI.getWorkbench().getService(MApplication.class).getChildren()) {
            if (window.getSharedElements().stream()
                    .noneMatch(part -> IPageLayout.ID_PROBLEM_VIEW.equals(part.getElementId()))) {
                MPart problems = model.createPart(model.getPartDescriptor(IPageLayout.ID_PROBLEM_VIEW));
                problems.getPersistedState().put("memento", state);
                window.getSharedElements().add(problems);
            }
        }
    }

    /** Some of the views come from plug-ins that need not be installed. */
    private static void add(IPageLayout layout, IFolderLayout folder, String... views) {
        for (String view : views) {
            if (PlatformUI.getWorkbench().getViewRegistry().find(view) != null) {
                folder.addView(view);
                layout.addShowViewShortcut(view);
            }
        }
    }
}

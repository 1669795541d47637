package dev.weir.ui.designer;

import dev.weir.ui.designer.canvas.DiagramCanvas;
import dev.weir.ui.editor.WeirUi;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;

/** Offers commands in a canvas's context menu, in a tool bar, and on keys. */
final class CommandBindings {
    private final DiagramCanvas canvas;
    private final List<List<Command>> groups;
    private final Map<Command, Action> actions = new LinkedHashMap<>();
    private final List<IHandlerActivation> activations = new ArrayList<>();

    CommandBindings(DiagramCanvas canvas, List<List<Command>> groups) {
        this.canvas = canvas;
        this.groups = groups;
        groups.forEach(group -> group.forEach(command -> actions.put(command, actionFor(command))));
    }

    void install(Composite toolBarParent, IEditorSite site) {
        var tools = new ToolBarManager(SWT.FLAT);
        actions.values().stream()
                .filter(action -> action.getImageDescriptor() != null)
                .forEach(tools::add);
        tools.createControl(toolBarParent);

        var menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(this::fill);
        canvas.setMenu(menu.createContextMenu(canvas));
        canvas.addListener(SWT.KeyDown, this::press);
        canvas.design().onChange(this::update);

        // Only while the diagram has the focus: in a text field, Copy and Delete are the field's.
        IHandlerService handlers = site.getService(IHandlerService.class);
        canvas.addListener(SWT.FocusIn, event -> activate(handlers));
        canvas.addListener(SWT.FocusOut, event -> deactivate(handlers));
        canvas.addDisposeListener(event -> {
            deactivate(handlers);
            menu.dispose();
            tools.dispose();
        });
        update();
    }

    private void activate(IHandlerService handlers) {
        deactivate(handlers);
        actions.forEach((command, action) -> {
            if (command.workbenchId() != null) {
                activations.add(handlers.activateHandler(command.workbenchId(), new ActionHandler(action)));
            }
        });
    }

    private void deactivate(IHandlerService handlers) {
        handlers.deactivateHandlers(activations);
        activations.forEach(activation -> activation.getHandler().dispose());
        activations.clear();
    }

    private void fill(IMenuManager menu) {
        for (List<Command> group : groups) {
            menu.add(new Separator());
            group.stream()
                    .filter(command ->
                            command.workbenchId() != null || command.applies().getAsBoolean())
                    .forEach(command -> menu.add(actions.get(command)));
        }
    }

    private void press(Event event) {
        // The plus sign shares a key with the equals sign, and needs Shift on many keyboards.
        char typed = event.character == '=' ? '+' : event.character;
        if (event.doit && typed != '\0' && (event.stateMask & (SWT.MOD1 | SWT.ALT)) == 0) {
            actions.keySet().stream()
                    .filter(command ->
                            command.key() == typed && command.applies().getAsBoolean())
                    .findFirst()
                    .ifPresent(this::run);
        }
    }

    private void run(Command command) {
        command.task().run();
        update();
    }

    private void update() {
        actions.forEach((command, action) -> {
            action.setEnabled(command.applies().getAsBoolean());
            if (command.state() != null) {
                action.setChecked(command.state().getAsBoolean());
            }
        });
    }

    private Action actionFor(Command command) {
        var action =
                new Action(command.label(), command.state() == null ? Action.AS_PUSH_BUTTON : Action.AS_CHECK_BOX) {
                    @Override
                    public void run() {
                        CommandBindings.this.run(command);
                    }
                };
        action.setActionDefinitionId(command.workbenchId());
        if (command.workbenchId() == null && command.key() != '\0') {
            action.setText(command.label() + "\t" + keyName(command.key()));
            action.setToolTipText(command.label() + " (" + keyName(command.key()) + ")");
        }
        if (command.icon() != null) {
            action.setImageDescriptor(WeirUi.icon(CommandBindings.class, command.icon()));
        }
        return action;
    }

    private static String keyName(char key) {
        if (key == SWT.CR) {
            return "Enter";
        }
        return (Character.isUpperCase(key) ? "Shift+" : "") + Character.toUpperCase(key);
    }
}

package dev.weir.ui.server.console;

import dev.weir.api.admin.Problem;
import dev.weir.ui.editor.Views;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.editor.widgets.RowTable;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.IConsoleView;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;

/** The Console page with the server's log and the outcome of each deployment. */
public final class ServerConsole {
    private static final int KEPT_CHARS = 400_000;
    private static final ServerConsole INSTANCE = new ServerConsole();

    private final MessageConsole console =
            new MessageConsole("Weir server", WeirUi.icon(ServerConsole.class, "server"));
    private final MessageConsoleStream output = console.newMessageStream();
    private final MessageConsoleStream errors = console.newMessageStream();
    private final Map<String, Path> reportedFiles = new ConcurrentHashMap<>();

    private ServerConsole() {
        console.setWaterMarks(KEPT_CHARS, 2 * KEPT_CHARS);
        errors.setColor(RowTable.RED);
        console.addPatternMatchListener(SourceLinks.toProblems(reportedFiles));
        console.addPatternMatchListener(SourceLinks.toStackFrames());
        ConsolePlugin.getDefault().getConsoleManager().addConsoles(new IConsole[] {console});
    }

    /** The first call must be on the UI thread. */
    public static ServerConsole get() {
        return INSTANCE;
    }

    public static void reveal() {
        Views.show(IConsoleConstants.ID_CONSOLE_VIEW, IConsoleView.class, IWorkbenchPage.VIEW_VISIBLE)
                .ifPresent(view -> view.display(INSTANCE.console));
    }

    public void println(String line, boolean isError) {
        (isError ? errors : output).println(line);
    }

    /** Prints a problem as a link to its place in the source. */
    public void println(Path project, Problem problem) {
        String folder = project.getFileName() + "/";
        reportedFiles.put(folder + problem.file(), project.resolve(problem.file()));
        println("  " + folder + problem, problem.severity().equals("error"));
    }
}

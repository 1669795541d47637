package dev.weir.ui.designer;

import dev.weir.ui.editor.UiThread;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** Asks for a file anywhere on disk, and reads or writes it off the UI thread. */
public final class FileChooser {
    private FileChooser() {}

    public interface Transfer {
        void run() throws IOException;
    }

    public static Optional<Path> toOpen(Shell shell, String extension) {
        return ask(new FileDialog(shell, SWT.OPEN), extension);
    }

    public static Optional<Path> toSave(Shell shell, @Nullable Path folder, String name, String... extensions) {
        var dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setOverwrite(true);
        dialog.setFilterPath(folder == null ? null : folder.toString());
        dialog.setFileName(name + "." + extensions[0]);
        return ask(dialog, extensions);
    }

    /** Returns the job that it has started. A failure is shown in a dialog. */
    public static Job inBackground(String title, Transfer transfer) {
        Job job = Job.create(title, monitor -> {
            try {
                transfer.run();
            } catch (IOException e) {
                UiThread.later(() -> MessageDialog.openError(UiThread.shell(), "Cannot use the file", explain(e)));
            }
        });
        job.schedule();
        return job;
    }

    private static String explain(IOException failure) {
        return failure instanceof FileSystemException refusal && refusal.getReason() == null
                ? refusal.getFile() + " is missing, or may not be used. Choose another file or folder."
                : String.valueOf(failure.getMessage());
    }

    private static Optional<Path> ask(FileDialog dialog, String... extensions) {
        dialog.setFilterExtensions("*." + String.join(";*.", extensions), "*");
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }
}

package dev.weir.ui.designer.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.ide.design.LayoutFile;
import dev.weir.ide.design.Placement;
import dev.weir.ui.editor.WeirProjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;

/**
 * The file of positions beside a network, as it was last read or written.
 *
 * @param fault why it gave no positions, for the user
 */
record Sidecar(Path path, Placement placement, Optional<String> fault) {
    static Sidecar read(Path network) {
        Path path = network.resolveSibling(LayoutFile.nameFor(String.valueOf(network.getFileName())));
        String reason;
        try {
            return new Sidecar(path, LayoutFile.parse(new String(Files.readAllBytes(path), UTF_8)), Optional.empty());
        } catch (NoSuchFileException none) {
            return new Sidecar(path, Placement.NONE, Optional.empty());
        } catch (LayoutFile.Unreadable e) {
            reason = e.getMessage();
        } catch (IOException e) {
            reason = "cannot be read";
        }
        String fault = path.getFileName() + " " + reason + ". It is left alone until you move a node and save.";
        return new Sidecar(path, Placement.NONE, Optional.of(fault));
    }

    Sidecar write(Placement next) throws IOException, CoreException {
        if (next.equals(placement) && Files.exists(path)) {
            return this;
        }
        Files.writeString(path, LayoutFile.format(next));
        WeirProjects.refreshedFileAt(path);
        return new Sidecar(path, next, Optional.empty());
    }
}

package dev.weir.ui.server.tree;

import dev.weir.client.ServerException;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.server.connection.Address;
import dev.weir.ui.server.connection.ServerList;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.osgi.service.prefs.BackingStoreException;

/** Asks for a remote server's address and token file. Whether it answers shows in the Servers view. */
@SuppressWarnings("NullAway.Init") // The fields are set by createDialogArea.
final class RemoteServerDialog extends TitleAreaDialog {
    private Text name;
    private Text url;
    private Text tokenFile;

    RemoteServerDialog(Shell parent) {
        super(parent);
        setHelpAvailable(false);
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Add Remote Server");
        setTitle("Remote server");
        setMessage("The token file is a copy of 'token' in the server's home.");
        var area = (Composite) super.createDialogArea(parent);
        Composite form = Forms.large(new Composite(area, SWT.NONE));
        GridLayoutFactory.swtDefaults().numColumns(3).margins(12, 12).applyTo(form);
        name = Forms.spanning(2, Forms.field(form, "&Name:"));
        url = Forms.spanning(2, Forms.field(form, "&URL:"));
        url.setMessage("https://host:port");
        tokenFile = Forms.field(form, "&Token file:");
        Forms.button(
                form,
                "&Browse...",
                () -> Optional.ofNullable(new FileDialog(getShell(), SWT.OPEN).open())
                        .ifPresent(tokenFile::setText));
        return area;
    }

    @Override
    protected void okPressed() {
        String chosen = name.getText().strip();
        if (chosen.isEmpty() || chosen.contains("/")) {
            setErrorMessage("Give the server a name, without '/'.");
        } else if (ServerList.get().all().stream()
                .anyMatch(server -> server.name().equals(chosen))) {
            setErrorMessage("There is a server named '" + chosen + "' already.");
        } else {
            add(chosen);
        }
    }

    private void add(String chosen) {
        try {
            var address = new Address.Remote(
                    chosen,
                    new URI(url.getText().strip()),
                    Path.of(tokenFile.getText().strip()));
            address.client();
            ServerList.get().add(address);
            super.okPressed();
        } catch (URISyntaxException | InvalidPathException | IOException | ServerException | BackingStoreException e) {
            setErrorMessage(e.getMessage());
        }
    }
}

package dev.weir.ide.design.edit;

/** A gesture that cannot be carried out. The message tells the user why, and the text is unchanged. */
public final class EditRefused extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public EditRefused(String reason) {
        super(reason);
    }
}

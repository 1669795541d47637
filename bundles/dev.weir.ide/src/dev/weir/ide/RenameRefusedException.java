package dev.weir.ide;

/** A rename that cannot be done safely. The message is for the user. */
public final class RenameRefusedException extends Exception {
    private static final long serialVersionUID = 1L;

    public RenameRefusedException(String message) {
        super(message);
    }
}

package dev.weir.network;

/** A request that an application cannot carry out. The message is written for the user and holds no secret. */
public sealed class NetworkException extends RuntimeException permits JournalException {
    private static final long serialVersionUID = 1L;

    public NetworkException(String message) {
        super(message);
    }
}

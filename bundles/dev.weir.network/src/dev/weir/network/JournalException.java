package dev.weir.network;

/** A durable application cannot journal a request, most likely because the disk is full. It may pass. */
public final class JournalException extends NetworkException {
    private static final long serialVersionUID = 1L;

    JournalException(String message) {
        super(message);
    }
}

package dev.weir.server.deploy;

import dev.weir.api.admin.Problem;
import dev.weir.api.admin.Refusal;
import java.util.List;

/** A request is refused. The message is written for the user. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final transient List<Problem> problems;

    /** @param status as in HTTP */
    public RefusedException(int status, String message) {
        this(status, message, List.of());
    }

    RefusedException(int status, String message, List<Problem> problems) {
        super(message);
        this.status = status;
        this.problems = List.copyOf(problems);
    }

    public int status() {
        return status;
    }

    public Refusal refusal() {
        return new Refusal(String.valueOf(getMessage()), problems);
    }
}

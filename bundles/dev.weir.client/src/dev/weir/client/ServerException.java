package dev.weir.client;

import dev.weir.api.admin.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The server refused a request or could not be reached. The message is written for the user. */
public final class ServerException extends RuntimeException {
    /** The {@link #status()} when there was no answer. */
    public static final int NO_ANSWER = 0;

    private static final long serialVersionUID = 1L;

    private final int status;
    private final transient List<Problem> problems;

    ServerException(int status, String message, List<Problem> problems) {
        super(message);
        this.status = status;
        this.problems = List.copyOf(problems);
    }

    ServerException(String message, @Nullable Throwable cause) {
        super(message, cause);
        this.status = NO_ANSWER;
        this.problems = List.of();
    }

    /** The HTTP status, such as 404 for an application that is not deployed. */
    public int status() {
        return status;
    }

    /** The errors in the project's source, where those are the reason. */
    public List<Problem> problems() {
        return problems;
    }
}

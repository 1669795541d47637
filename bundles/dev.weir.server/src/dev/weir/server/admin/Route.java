package dev.weir.server.admin;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * One operation of the API.
 *
 * @param path in which {@value #NAME} stands for an application's or a stream's name
 */
record Route(String method, String path, Access access, Action action) {
    static final String NAME = "{name}";

    /** Carries a request out. */
    interface Action {
        /** Returns what to answer as JSON, or a {@link Later}, or null if it has answered by itself. */
        @Nullable
        Object run(Call call) throws IOException;
    }

    /** An answer that waits for something, and holds no thread meanwhile. */
    record Later(CompletionStage<?> ready, Call call, Action then) {}

    /** If the path is this route's, the application that it names, which may be none. */
    Optional<String> match(String requested) {
        int at = path.indexOf(NAME);
        if (at < 0) {
            return path.equals(requested) ? Optional.of("") : Optional.empty();
        }
        int suffixLength = path.length() - at - NAME.length();
        int end = requested.length() - suffixLength;
        return end > at
                        && requested.regionMatches(0, path, 0, at)
                        && requested.regionMatches(end, path, at + NAME.length(), suffixLength)
                ? Optional.of(requested.substring(at, end)).filter(name -> !name.contains("/"))
                : Optional.empty();
    }
}

package dev.weir.project;

import java.util.List;
import java.util.stream.Collectors;

/** A project cannot be packed or unpacked. The message is written for the user. */
public final class ProjectException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<JavaError> javaErrors;

    ProjectException(String message) {
        super(message);
        this.javaErrors = List.of();
    }

    ProjectException(String message, Throwable cause) {
        super(message, cause);
        this.javaErrors = List.of();
    }

    ProjectException(List<JavaError> errors) {
        super(errors.stream().map(JavaError::toString).collect(Collectors.joining("\n")));
        this.javaErrors = List.copyOf(errors);
    }

    /** The compiler's errors, when they are the cause. */
    public List<JavaError> javaErrors() {
        return javaErrors;
    }
}

package dev.weir.embed;

import dev.weir.epl.Diagnostic;
import java.util.List;
import java.util.stream.Collectors;

/** Rules or a query have errors. The message has a line for each, as {@code weir check} prints it. */
public final class CompileException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Diagnostic> errors;

    CompileException(List<Diagnostic> errors) {
        super(errors.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
        this.errors = List.copyOf(errors);
    }

    public List<Diagnostic> errors() {
        return errors;
    }
}

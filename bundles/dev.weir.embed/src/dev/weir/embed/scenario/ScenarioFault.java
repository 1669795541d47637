package dev.weir.embed.scenario;

/** A scenario is written wrongly. */
final class ScenarioFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int line;

    ScenarioFault(int line, String message) {
        super(message);
        this.line = line;
    }

    int line() {
        return line;
    }
}

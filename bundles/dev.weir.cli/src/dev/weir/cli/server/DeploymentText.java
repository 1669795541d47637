package dev.weir.cli.server;

import dev.weir.api.admin.Deployment;
import java.util.List;
import java.util.stream.Collectors;

/** A deployment's result, for people. */
final class DeploymentText {
    /** Statements that are kept or added are no cause for worry, so long lists of them are cut short. */
    private static final int NAMES_SHOWN = 10;

    private DeploymentText() {}

    static String of(String verb, Deployment deployment) {
        return "%s %s, version %d: %s"
                        .formatted(verb, deployment.application(), deployment.version(), deployment.summary())
                + line("kept", deployment.kept(), NAMES_SHOWN)
                + line("reset", deployment.reset(), Integer.MAX_VALUE)
                + line("added", deployment.added(), NAMES_SHOWN)
                + line("removed", deployment.removed(), Integer.MAX_VALUE)
                + line("filled", deployment.filled(), NAMES_SHOWN);
    }

    private static String line(String label, List<String> names, int most) {
        String shown = names.stream().limit(most).collect(Collectors.joining(", "));
        String rest = names.size() > most ? " and " + (names.size() - most) + " more" : "";
        return names.isEmpty() ? "" : "%n  %-8s %s%s".formatted(label + ":", shown, rest);
    }
}

package dev.weir.cli.files;

import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import dev.weir.embed.Rules;
import dev.weir.plan.Explain;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code weir explain}. */
@Command(
        name = "explain",
        description = "Prints each statement's plan, its indexes and the bound on its state.",
        footer = "  weir explain samples/signals/signals.epl")
public final class ExplainCommand extends WeirCommand {
    @Parameters(paramLabel = "RULES.epl", description = "Files of rules, which are compiled together.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private RuleFlags ruleFlags = new RuleFlags();

    @Override
    public Integer call() {
        Rules rules = ruleFlags.compile(ruleFlags.builder(files), terminal());
        out().println(Explain.of(rules.plan()).stripTrailing());
        return ExitStatus.OK;
    }
}

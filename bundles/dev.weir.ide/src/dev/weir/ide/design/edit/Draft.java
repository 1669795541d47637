package dev.weir.ide.design.edit;

import dev.weir.epn.syntax.NetworkSyntax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A network's text part-way through a gesture, with the replacements that led to it. A draft always parses: none can be
 * made of a text with a syntax error, and an edit that would bring one in is refused.
 */
public final class Draft {
    private final NetworkSyntax syntax;
    private final List<Replacement> steps;
    private final Source source;

    private Draft(NetworkSyntax syntax, List<Replacement> steps) {
        this.syntax = syntax;
        this.steps = List.copyOf(steps);
        source = new Source(syntax);
    }

    public static Draft of(String text) {
        return of(NetworkSyntax.parse(text));
    }

    public static Draft of(NetworkSyntax syntax) {
        if (!syntax.errors().isEmpty()) {
            throw new EditRefused("The source has a syntax error. Fix it on the Source page first.");
        }
        return new Draft(syntax, List.of());
    }

    public NetworkSyntax syntax() {
        return syntax;
    }

    public String text() {
        return syntax.text();
    }

    /** Applied one after another to the original text, these give this draft's text. */
    public List<Replacement> steps() {
        return steps;
    }

    Source source() {
        return source;
    }

    NetworkSyntax.Node node(String name) {
        return syntax.node(name).orElseThrow(() -> new EditRefused("No node named '" + name + "' is declared."));
    }

    Draft with(Replacement replacement) {
        return with(List.of(replacement));
    }

    /** Applies replacements that all refer to this draft's text, and do not overlap. */
    Draft with(List<Replacement> replacements) {
        var text = new StringBuilder(text());
        var allSteps = new ArrayList<>(steps);
        var lastFirst = new ArrayList<>(replacements);
        lastFirst.sort(Comparator.comparingInt(Replacement::start).thenComparingInt(Replacement::end));
        for (Replacement replacement : lastFirst.reversed()) {
            if (!text.substring(replacement.start(), replacement.end()).equals(replacement.text())) {
                text.replace(replacement.start(), replacement.end(), replacement.text());
                allSteps.add(replacement);
            }
        }
        if (allSteps.size() == steps.size()) {
            return this;
        }
        NetworkSyntax edited = NetworkSyntax.parse(text.toString());
        if (!edited.errors().isEmpty()) {
            throw new EditRefused("That cannot be written in a network: "
                    + edited.errors().getFirst().message());
        }
        return new Draft(edited, allSteps);
    }
}

package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.RowChoice;
import dev.weir.epl.ast.RowGroup;
import dev.weir.epl.ast.RowPermutation;
import dev.weir.epl.ast.RowRepeat;
import dev.weir.epl.ast.RowSequence;
import dev.weir.epl.ast.RowTerm;
import dev.weir.epl.ast.RowVariable;
import dev.weir.plan.Recognize;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.xtext.EcoreUtil2;

/** The {@code pattern (…)} of {@code match_recognize}, and what it says about each variable. */
final class RowPatterns {
    private static final int MAX_PERMUTED = 5;
    private static final int MAX_ATOMS = 10_000;

    /** @param before the variables that can have matched when this one is tested */
    record Use(RowVariable first, boolean repeated, Set<String> before) {}

    /** @param most -1 for no bound */
    private record Count(int least, int most) {}

    private final Scope scope;
    private final Map<String, Use> uses = new LinkedHashMap<>();

    RowPatterns(Scope scope) {
        this.scope = scope.root().in("a quantifier");
    }

    /** In the order of {@link Recognize.Atom#variable}. */
    Map<String, Use> uses() {
        return uses;
    }

    Recognize.Regex of(RowTerm term) {
        Recognize.Regex regex = of(term, false, new HashSet<>());
        if (atoms(term) > MAX_ATOMS) {
            throw Rejection.of(
                    term,
                    EplCode.TOO_COMPLEX,
                    "Written out in full, this pattern has more than " + MAX_ATOMS + " variables. Use smaller counts.");
        }
        return regex;
    }

    /** Adds the term's variables to {@code before}. */
    private Recognize.Regex of(RowTerm term, boolean repeated, Set<String> before) {
        return switch (term) {
            case RowVariable variable -> atom(variable, repeated, before);
            case RowSequence sequence ->
                new Recognize.Sequence(sequence.getTerms().stream()
                        .map(part -> of(part, repeated, before))
                        .toList());
            case RowChoice choice -> {
                Set<String> common = Set.copyOf(before);
                List<Recognize.Regex> parts = new ArrayList<>();
                for (RowTerm part : choice.getTerms()) {
                    Set<String> own = new HashSet<>(common);
                    parts.add(of(part, repeated, own));
                    before.addAll(own);
                }
                yield new Recognize.Choice(List.copyOf(parts));
            }
            case RowPermutation permutation -> permutation(permutation, repeated, before);
            case RowRepeat repeat -> {
                Count count = count(repeat);
                yield new Recognize.Quantified(
                        of(repeat.getTerm(), repeated || count.most() != 1, before),
                        count.least(),
                        count.most(),
                        repeat.isReluctant());
            }
            default -> of(((RowGroup) term).getTerm(), repeated, before);
        };
    }

    private Recognize.Regex atom(RowVariable variable, boolean repeated, Set<String> before) {
        String name = variable.getName();
        Use earlier = uses.get(name);
        Set<String> visible = new HashSet<>(before);
        if (earlier != null) {
            visible.addAll(earlier.before());
        }
        uses.put(
                name,
                new Use(
                        earlier == null ? variable : earlier.first(),
                        repeated || before.contains(name) || earlier != null && earlier.repeated(),
                        visible));
        before.add(name);
        return new Recognize.Atom(List.copyOf(uses.keySet()).indexOf(name));
    }

    private Recognize.Regex permutation(RowPermutation node, boolean repeated, Set<String> before) {
        if (node.getTerms().size() > MAX_PERMUTED) {
            throw Rejection.of(
                    node,
                    EplCode.TOO_COMPLEX,
                    "At most " + MAX_PERMUTED + " parts can be permuted. For more, use 'and' in a pattern.");
        }
        List<Recognize.Regex> parts =
                node.getTerms().stream().map(part -> of(part, repeated, before)).toList();
        EcoreUtil2.eAllOfType(node, RowVariable.class)
                .forEach(variable -> Objects.requireNonNull(uses.get(variable.getName()))
                        .before()
                        .addAll(before));
        List<Recognize.Regex> orders = new ArrayList<>();
        permute(List.of(), parts, orders);
        return new Recognize.Choice(List.copyOf(orders));
    }

    private static void permute(
            List<Recognize.Regex> chosen, List<Recognize.Regex> left, List<Recognize.Regex> orders) {
        if (left.isEmpty()) {
            orders.add(new Recognize.Sequence(List.copyOf(chosen)));
        }
        for (int i = 0; i < left.size(); i++) {
            List<Recognize.Regex> rest = new ArrayList<>(left);
            List<Recognize.Regex> longer = new ArrayList<>(chosen);
            longer.add(rest.remove(i));
            permute(longer, rest, orders);
        }
    }

    private Count count(RowRepeat node) {
        return switch (node.getQuantifier()) {
            case "*" -> new Count(0, -1);
            case "+" -> new Count(1, -1);
            case "?" -> new Count(0, 1);
            default -> inBraces(node);
        };
    }

    private Count inBraces(RowRepeat node) {
        if (node.getLow() == null && node.getHigh() == null) {
            throw Rejection.of(
                    node,
                    EplCode.INVALID_MATCH_RECOGNIZE,
                    "These braces need a count. Write {3}, {2,}, {,5} or {2,5}.");
        }
        int least = node.getLow() == null ? 0 : Expressions.constant(1, node.getLow(), scope);
        if (!node.isRange()) {
            return new Count(least, least);
        }
        return new Count(
                least, node.getHigh() == null ? -1 : Expressions.constant(Math.max(1, least), node.getHigh(), scope));
    }

    private double atoms(RowTerm term) {
        double inner = term.eContents().stream()
                .filter(RowTerm.class::isInstance)
                .mapToDouble(part -> atoms((RowTerm) part))
                .sum();
        return switch (term) {
            case RowVariable variable -> 1;
            case RowRepeat repeat -> {
                Count count = count(repeat);
                yield inner * Math.max(1, Math.max(count.least(), count.most()));
            }
            case RowPermutation permutation ->
                inner * IntStream.rangeClosed(1, permutation.getTerms().size()).reduce(1, (a, b) -> a * b);
            default -> inner;
        };
    }
}

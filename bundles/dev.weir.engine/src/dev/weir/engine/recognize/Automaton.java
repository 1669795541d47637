package dev.weir.engine.recognize;

import dev.weir.plan.Recognize;
import java.util.ArrayList;
import java.util.List;

/**
 * A row pattern as a position automaton (Glushkov's): one position for each occurrence of a variable, with counted
 * repeats written out, and for each the positions that may follow it.
 */
final class Automaton {
    /** @param greedy whether it is under a {@code *} or {@code ?} of its own that is not reluctant */
    record Position(int variable, boolean greedy, List<Integer> followers) {}

    private record Fragment(List<Integer> first, List<Integer> last, boolean optional) {
        static final Fragment EMPTY = new Fragment(List.of(), List.of(), true);
    }

    private final List<Position> positions = new ArrayList<>();
    private final int[] first;
    private final int[][] followers;
    private final boolean[] ends;

    Automaton(Recognize.Regex pattern) {
        Fragment whole = build(pattern, false);
        ends = new boolean[size()];
        whole.last().forEach(position -> ends[position] = true);
        first = toArray(whole.first());
        followers = positions.stream()
                .map(position -> toArray(position.followers()))
                .toArray(int[][]::new);
    }

    int[] first() {
        return first;
    }

    int[] followers(int position) {
        return followers[position];
    }

    /** Whether a match may end at this position. */
    boolean mayEnd(int position) {
        return ends[position];
    }

    /** Whether nothing but the end can follow this position. */
    boolean isLast(int position) {
        return followers[position].length == 0;
    }

    Position at(int position) {
        return positions.get(position);
    }

    int size() {
        return positions.size();
    }

    private Fragment build(Recognize.Regex regex, boolean greedy) {
        return switch (regex) {
            case Recognize.Atom atom -> {
                positions.add(new Position(atom.variable(), greedy, new ArrayList<>()));
                yield new Fragment(List.of(size() - 1), List.of(size() - 1), false);
            }
            case Recognize.Sequence sequence ->
                sequence(sequence.parts().stream()
                        .flatMap(part -> copies(part).stream())
                        .toList());
            case Recognize.Choice choice ->
                choice.parts().stream()
                        .map(part -> build(part, false))
                        .reduce((a, b) -> new Fragment(
                                union(a.first(), b.first()), union(a.last(), b.last()), a.optional() || b.optional()))
                        .orElse(Fragment.EMPTY);
            case Recognize.Quantified quantified -> sequence(copies(quantified));
        };
    }

    /** A repeat's copies, not yet linked to each other; for anything else, one fragment. */
    private List<Fragment> copies(Recognize.Regex regex) {
        if (!(regex instanceof Recognize.Quantified plan)) {
            return List.of(build(regex, false));
        }
        boolean unbounded = plan.max() < 0;
        int count = unbounded ? Math.max(plan.min(), 1) : plan.max();
        List<Fragment> copies = new ArrayList<>();
        for (int copy = 0; copy < count; copy++) {
            boolean optional = copy >= plan.min();
            boolean loops = unbounded && copy == count - 1;
            // As in Esper, the loop of "A{2,}" is that of "A*", but the loop of "A+" claims nothing.
            Fragment part = build(plan.part(), !plan.reluctant() && (optional || loops && plan.min() > 1));
            if (loops) {
                link(part.last(), part.first());
            }
            copies.add(new Fragment(part.first(), part.last(), part.optional() || optional));
        }
        return copies;
    }

    /** Links from the end backwards, so a position tries the furthest part that can follow it first. */
    private Fragment sequence(List<Fragment> parts) {
        for (int next = parts.size() - 1; next > 0; next--) {
            int before = next;
            do {
                before--;
                link(parts.get(before).last(), parts.get(next).first());
            } while (before > 0 && parts.get(before).optional());
        }
        return parts.stream().reduce(Fragment.EMPTY, Automaton::joined);
    }

    private static Fragment joined(Fragment a, Fragment b) {
        return new Fragment(
                a.optional() ? union(a.first(), b.first()) : a.first(),
                b.optional() ? union(a.last(), b.last()) : b.last(),
                a.optional() && b.optional());
    }

    private void link(List<Integer> from, List<Integer> to) {
        for (int position : from) {
            List<Integer> known = at(position).followers();
            to.stream().filter(follower -> !known.contains(follower)).forEach(known::add);
        }
    }

    private static int[] toArray(List<Integer> positions) {
        return positions.stream().mapToInt(Integer::intValue).toArray();
    }

    private static List<Integer> union(List<Integer> a, List<Integer> b) {
        List<Integer> all = new ArrayList<>(a);
        all.addAll(b);
        return all;
    }
}

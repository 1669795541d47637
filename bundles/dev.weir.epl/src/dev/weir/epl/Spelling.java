package dev.weir.epl;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the name that was probably meant, and words lists of names for messages. */
public final class Spelling {
    private static final int MOST_LISTED = 12;

    private Spelling() {}

    /** The candidate within a few typing mistakes of the word, whatever its letter case; null if there is none. */
    public static @Nullable String nearest(String word, Collection<String> candidates) {
        String best = null;
        int bestDistance = Math.min(3, (word.length() + 1) / 3) + 1;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - word.length()) <= bestDistance && !candidate.equals(word)) {
                int distance = distance(word.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                boolean swapped = best != null
                        && distance == bestDistance
                        && best.length() != word.length()
                        && candidate.length() == word.length();
                if (distance < bestDistance || swapped) {
                    best = candidate;
                    bestDistance = distance;
                }
            }
        }
        return best;
    }

    /** Gives "a, b or c", cut short if the list is long. */
    public static String list(Collection<String> names, String conjunction) {
        List<String> shown = names.stream().limit(MOST_LISTED).toList();
        if (names.size() > shown.size()) {
            return String.join(", ", shown) + " " + conjunction + " " + (names.size() - shown.size()) + " more";
        }
        return shown.size() < 2
                ? String.join("", shown)
                : String.join(", ", shown.subList(0, shown.size() - 1)) + " " + conjunction + " " + shown.getLast();
    }

    /** Insertions, deletions, changes and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[] beforeLast = new int[b.length() + 1];
        int[] last = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int[] row = new int[b.length() + 1];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int change = last[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(change, Math.min(last[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], beforeLast[j - 2] + 1);
                }
            }
            beforeLast = last;
            last = row;
        }
        return last[b.length()];
    }
}

package dev.weir.api.admin;

import java.util.List;
import java.util.StringJoiner;

/**
 * What a deployment did to the application's statements or, after a dry run, would do.
 *
 * @param filled the statements, among the others, whose state has come from history
 */
public record Deployment(
        String application,
        int version,
        boolean dryRun,
        List<String> kept,
        List<String> reset,
        List<String> added,
        List<String> removed,
        List<Problem> warnings,
        List<String> filled) {

    /** Such as {@code 398 statements kept, 2 reset}. */
    public String summary() {
        StringJoiner parts = new StringJoiner(", ").setEmptyValue("no statements");
        List<String> verbs = List.of("kept", "reset", "added", "removed");
        List<List<String>> groups = List.of(kept, reset, added, removed);
        boolean first = true;
        for (int i = 0; i < verbs.size(); i++) {
            int count = groups.get(i).size();
            if (count > 0) {
                String noun = count == 1 ? " statement " : " statements ";
                parts.add(count + (first ? noun : " ") + verbs.get(i));
                first = false;
            }
        }
        return parts.toString();
    }
}

package dev.weir.ide.design.edit;

import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NetworkSyntax.Setting;
import dev.weir.epn.syntax.NetworkSyntax.Settings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Edits of a node's {@code key = value} lists. A list with one entry to a line stays that way. */
public enum SettingEdits {
    /** The list after the node's name, kind, file or class. */
    SETTINGS,
    /** The list after a processor's {@code with}. */
    PARAMETERS;

    /** Sets a key to a value, given as it is to be written (see {@link Names}). */
    public Draft set(Draft draft, String name, String key, String value) {
        Node node = draft.node(name);
        Settings list = list(node);
        String entry = (key.matches("\\d+") ? key : Names.qualifiedName(key)) + " = " + value;
        if (list == null) {
            return draft.with(
                    this == SETTINGS
                            ? Replacement.insertion(NodeEdits.endOfSettings(node), "(" + entry + ")")
                            : Replacement.insertion(node.range().end(), " with (" + entry + ")"));
        }
        Optional<Setting> existing = list.get(key);
        if (existing.isPresent()) {
            return draft.with(draft.source().replaceCode(existing.get().value().range(), value));
        } else if (list.entries().isEmpty()) {
            return draft.with(Replacement.insertion(list.range().offset() + 1, entry));
        }
        return append(draft, list, entry);
    }

    /** Removes a key, so that its default applies. The parentheses go with the last one. */
    public Draft unset(Draft draft, String name, String key) {
        Node node = draft.node(name);
        Settings list = list(node);
        Setting setting = list == null ? null : list.get(key).orElse(null);
        if (list == null || setting == null) {
            return draft;
        }
        Source source = draft.source();
        List<Setting> entries = list.entries();
        if (entries.size() == 1) {
            int start = this == SETTINGS ? list.range().offset() : NodeEdits.endOfSettings(node);
            return draft.with(source.replaceCode(start, list.range().end(), ""));
        }
        int end = setting.range().end();
        int next = source.comments().nextCode(end);
        if (draft.text().charAt(next) == ',') {
            return draft.with(source.removeCode(setting.range().offset(), next + 1));
        }
        return draft.with(
                source.replaceCode(entries.get(entries.size() - 2).range().end(), end, ""));
    }

    public @Nullable Settings list(Node node) {
        return this == SETTINGS ? node.settings() : node.parameters();
    }

    private static Draft append(Draft draft, Settings list, String entry) {
        Source source = draft.source();
        int start = list.entries().getLast().range().offset();
        int end = list.entries().getLast().range().end();
        if (!source.beginsLine(start)) {
            return draft.with(Replacement.insertion(end, ", " + entry));
        }
        // The new line goes below any comment on the last entry, which so stays beside it.
        int next = source.comments().nextCode(end);
        boolean trailingComma = draft.text().charAt(next) == ',';
        int close = list.range().end() - 1;
        int below = draft.text().substring(0, close).stripTrailing().length();
        String line = source.breakLike(start) + entry;
        return trailingComma
                ? draft.with(Replacement.insertion(below, line + ","))
                : draft.with(new Replacement(end, below, "," + draft.text().substring(end, below) + line));
    }
}

package dev.weir.ui.editor.assist;

import dev.weir.ide.Completion;
import dev.weir.ide.OutlineItem;
import dev.weir.ui.editor.WeirUi;
import org.eclipse.swt.graphics.Image;

/** The pictures of what completion and the outline list. UI thread only. */
public final class Glyphs {
    private Glyphs() {}

    public static Image of(OutlineItem.Kind kind) {
        return named(
                switch (kind) {
                    case SCHEMA -> "type";
                    case STORE -> "window";
                    case VARIABLE, CONTEXT -> "variable";
                    case STATEMENT, PROCESSOR -> "statement";
                    case COLUMN -> "property";
                    case ADAPTER, CHANNEL, POJO -> "node";
                    case CONNECTION -> "connection";
                });
    }

    static Image of(Completion.Kind kind) {
        return named(
                switch (kind) {
                    case PROPERTY, SETTING -> "property";
                    case VALUE, KEYWORD -> "keyword";
                    case ALIAS, VARIABLE -> "variable";
                    case NODE, ADAPTER -> "node";
                    case STATEMENT -> "statement";
                    case TYPE, CLASS -> "type";
                    case FILE -> "rules";
                    case WINDOW -> "window";
                    case FUNCTION -> "function";
                    case TEMPLATE -> "template";
                });
    }

    private static Image named(String name) {
        return WeirUi.image(Glyphs.class, name);
    }
}

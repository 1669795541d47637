package dev.weir.ui.designer.paint;

import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;

/** What a diagram is painted on: the screen, a PNG or an SVG. Colours are {@code 0xRRGGBB}. */
public interface Surface {
    /** The three faces of the system's font that a diagram uses. */
    enum Face {
        TITLE(13, true),
        PLAIN(13, false),
        SMALL(11, false);

        final int pixels;
        final boolean bold;

        Face(int pixels, boolean bold) {
            this.pixels = pixels;
            this.bold = bold;
        }
    }

    void fill(Shape shape, int colour);

    void stroke(Shape shape, int colour, float width);

    void dash(Shape shape, int colour, float width);

    /** Draws one line of text that starts at {@code x} and is centred on {@code middleY}. */
    void text(String text, int x, int middleY, Face face, int colour);

    int width(String text, Face face);

    /** The text, cut short with an ellipsis if it is wider than this. */
    default String fit(String text, Face face, int room) {
        int width = width(text, face);
        if (width <= room) {
            return text;
        }
        int length = Math.min(text.length() - 1, (int) ((long) text.length() * room / width) + 2);
        for (; length > 0; length--) {
            String cut = text.substring(0, length).stripTrailing() + "…";
            if (!Character.isHighSurrogate(text.charAt(length - 1)) && width(cut, face) <= room) {
                return cut;
            }
        }
        return "";
    }

    /** The text in lines that are no wider than this, unless one word is. */
    default List<String> wrap(String text, Face face, int room) {
        var lines = new ArrayList<String>();
        for (String word : text.split(" ")) {
            if (!lines.isEmpty() && width(lines.getLast() + " " + word, face) <= room) {
                lines.add(lines.removeLast() + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    default void centredText(String text, int middleX, int middleY, Face face, int colour) {
        text(text, middleX - width(text, face) / 2, middleY, face, colour);
    }
}

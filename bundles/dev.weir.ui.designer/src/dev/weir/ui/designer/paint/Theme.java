package dev.weir.ui.designer.paint;

import dev.weir.ide.design.Role;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;

/** The colours of diagrams and charts, as {@code 0xRRGGBB}, for a light and for a dark workbench. */
public enum Theme {
    LIGHT,
    DARK;

    /** The theme that suits a control's background, whether the workbench or the desktop chose that. */
    public static Theme of(Control control) {
        Color background = control.getBackground();
        return background.getRed() + background.getGreen() + background.getBlue() < 3 * 128 ? DARK : LIGHT;
    }

    public static Color color(int rgb) {
        return new Color(rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff);
    }

    /** {@code share} of one colour, and the rest of another. */
    public static int mix(int colour, double share, int other) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |=
                    (int) Math.round((colour >> shift & 0xff) * share + (other >> shift & 0xff) * (1 - share)) << shift;
        }
        return mixed;
    }

    public int background() {
        return pick(0xf8f9fb, 0x1e1f22);
    }

    public int grid() {
        return pick(0xedeff3, 0x26282c);
    }

    public int card() {
        return pick(0xffffff, 0x2e3136);
    }

    public int border() {
        return pick(0xc5cbd6, 0x4c515a);
    }

    public int text() {
        return pick(0x1c2330, 0xe6e8ec);
    }

    public int quietText() {
        return pick(0x5d6778, 0xa3aab6);
    }

    public int line() {
        return pick(0x8590a2, 0x7d8594);
    }

    public int selection() {
        return pick(0x2563eb, 0x6ea8fe);
    }

    public int good() {
        return pick(0x15803d, 0x56d38a);
    }

    public int warning() {
        return pick(0xb45309, 0xf2b84b);
    }

    public int error() {
        return pick(0xd92d20, 0xff7b72);
    }

    public int accent(Role role) {
        return switch (role) {
            case INPUT -> pick(0x0d9488, 0x3dd6c4);
            case OUTPUT -> pick(0x0284c7, 0x5cc2f5);
            case CHANNEL, QUEUE -> pick(0x64748b, 0xa5b1c5);
            case PROCESSOR -> pick(0x7c3aed, 0xb79cff);
            case POJO -> pick(0xd9690b, 0xffa95e);
            case UNDECLARED -> error();
        };
    }

    private int pick(int light, int dark) {
        return this == LIGHT ? light : dark;
    }
}

package dev.weir.ui.designer.paint;

/** How a node or a connection stands out. */
public enum Emphasis {
    NONE,
    HOVERED,
    SELECTED,
    /** The gesture under way may end here. */
    ALLOWED,
    /** The gesture under way ends here if the user lets go now. */
    CHOSEN,
    /** The gesture under way may not end here. */
    FADED,
    /** The user points here, and the gesture may not end here. */
    REFUSED
}

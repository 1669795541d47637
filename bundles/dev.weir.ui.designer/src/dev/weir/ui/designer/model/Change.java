package dev.weir.ui.designer.model;

import dev.weir.ide.design.Placement;
import dev.weir.ide.design.Selection;
import dev.weir.ide.design.edit.Draft;

/** The text, the placement and the selection as a gesture leaves them. */
public record Change(Draft draft, Placement placement, Selection selection) {}

package dev.weir.ui.editor.widgets;

import java.util.function.Function;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;

/** Label providers for trees and tables, from lambdas. */
public final class Labels {
    private Labels() {}

    public static <T> DelegatingStyledCellLabelProvider styled(
            Class<T> type, Function<T, StyledString> text, Function<T, Image> image) {
        class Provider extends LabelProvider implements DelegatingStyledCellLabelProvider.IStyledLabelProvider {
            @Override
            public StyledString getStyledText(Object element) {
                return text.apply(type.cast(element));
            }

            @Override
            public Image getImage(Object element) {
                return image.apply(type.cast(element));
            }
        }
        return new DelegatingStyledCellLabelProvider(new Provider());
    }

    /** A name, followed by a quieter detail. */
    public static StyledString withDetail(String name, String detail) {
        var label = new StyledString(name);
        return detail.isEmpty() ? label : label.append("  " + detail, StyledString.QUALIFIER_STYLER);
    }
}

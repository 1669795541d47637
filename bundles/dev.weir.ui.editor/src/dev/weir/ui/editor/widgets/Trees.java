package dev.weir.ui.editor.widgets;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.jspecify.annotations.Nullable;

/** A tree's content, from lambdas. */
public final class Trees<T> implements ITreeContentProvider {
    private final Class<T> type;
    private final Supplier<List<? extends T>> roots;
    private final Function<T, List<? extends T>> children;

    public Trees(Class<T> type, Supplier<List<? extends T>> roots, Function<T, List<? extends T>> children) {
        this.type = type;
        this.roots = roots;
        this.children = children;
    }

    @Override
    public Object[] getElements(Object input) {
        return roots.get().toArray();
    }

    @Override
    public Object[] getChildren(Object parent) {
        return children.apply(type.cast(parent)).toArray();
    }

    @Override
    public boolean hasChildren(Object parent) {
        return getChildren(parent).length > 0;
    }

    @Override
    public @Nullable Object getParent(Object element) {
        return null;
    }
}

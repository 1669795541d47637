package dev.weir.epl.syntax;

import dev.weir.epl.Range;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Says where the parts of a syntax tree stand in their file. Xtext's nodes know these offsets but not the text. */
public final class Nodes {
    private Nodes() {}

    public static Range range(EObject element) {
        ICompositeNode node = NodeModelUtils.getNode(element);
        return node.getParent() != null
                ? range(node)
                : Range.between(
                        node.getFirstChild().getTotalOffset(),
                        node.getLastChild().getTotalEndOffset());
    }

    /** The first value of a feature such as {@code "name"}, or the whole element if that feature is not written. */
    public static Range range(EObject element, String feature) {
        return range(element, feature, 0);
    }

    public static Range range(EObject element, String feature, int index) {
        List<INode> nodes =
                NodeModelUtils.findNodesForFeature(element, element.eClass().getEStructuralFeature(feature));
        return index < nodes.size() ? range(nodes.get(index)) : range(element);
    }

    private static Range range(INode node) {
        return new Range(node.getTotalOffset(), node.getTotalLength());
    }
}

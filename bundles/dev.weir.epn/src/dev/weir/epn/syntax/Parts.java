package dev.weir.epn.syntax;

import static java.util.stream.Collectors.joining;

import dev.weir.epl.Range;
import dev.weir.epn.ast.ListValue;
import dev.weir.epn.ast.NumberValue;
import dev.weir.epn.ast.TextValue;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Setting;
import dev.weir.epn.syntax.NetworkSyntax.Settings;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jspecify.annotations.Nullable;

/** Reads the names, settings and values of parsed declarations from their file's text. */
record Parts(String source) {
    Range range(EObject element) {
        return range(NodeModelUtils.getNode(element));
    }

    Name name(EObject element, String feature) {
        return names(element, feature).getFirst();
    }

    List<Name> names(EObject element, String feature) {
        return NodeModelUtils.findNodesForFeature(element, element.eClass().getEStructuralFeature(feature)).stream()
                .map(node -> new Name(textOf(node), range(node)))
                .toList();
    }

    @Nullable
    Settings settings(dev.weir.epn.ast.@Nullable Settings settings) {
        if (settings == null) {
            return null;
        }
        return new Settings(
                settings.getEntries().stream()
                        .map(entry -> new Setting(name(entry, "key"), value(entry.getValue()), range(entry)))
                        .toList(),
                range(settings));
    }

    Value value(dev.weir.epn.ast.Value value) {
        Range range = range(value);
        return switch (value) {
            case TextValue text ->
                new Value(Value.Kind.STRING, name(text, "text").text(), List.of(), range);
            case NumberValue number -> {
                String digits = name(number, "digits").text().replace("_", "");
                List<Name> unit = names(number, "unit");
                yield unit.isEmpty()
                        ? new Value(Value.Kind.NUMBER, digits, List.of(), range)
                        : new Value(
                                Value.Kind.QUANTITY,
                                digits + " " + unit.getFirst().text(),
                                List.of(),
                                range);
            }
            case ListValue list -> {
                List<Value> elements =
                        list.getElements().stream().map(this::value).toList();
                yield new Value(
                        Value.Kind.LIST, elements.stream().map(Value::text).collect(joining(",")), elements, range);
            }
            default -> new Value(Value.Kind.WORD, name(value, "word").text(), List.of(), range);
        };
    }

    private static Range range(INode node) {
        return new Range(node.getTotalOffset(), node.getTotalLength());
    }

    private String textOf(INode node) {
        StringBuilder text = new StringBuilder();
        for (ILeafNode leaf : node.getLeafNodes()) {
            String token = range(leaf).in(source);
            text.append(
                    token.startsWith("\"") || token.startsWith("'") ? Quoting.unquote(token) : token.replace("`", ""));
        }
        return text.toString();
    }
}

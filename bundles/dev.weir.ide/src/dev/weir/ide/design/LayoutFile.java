package dev.weir.ide.design;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.weir.ide.design.scene.Point;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The sidecar file that holds a {@link Placement}: JSON with one node to a line, sorted, so that moving a node changes
 * one line of a diff. Keys that this version does not know are ignored.
 */
public final class LayoutFile {
    public static final int VERSION = 1;
    private static final int FARTHEST = 1_000_000;

    private LayoutFile() {}

    /** A file that gives no placement. The message completes "The layout file …". */
    public static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1L;

        private Unreadable(String reason) {
            super(reason);
        }
    }

    public static String nameFor(String networkFileName) {
        return networkFileName + ".layout";
    }

    public static Placement parse(String json) throws Unreadable {
        JsonObject file;
        try {
            file = object(JsonParser.parseString(json), "is not a JSON object");
        } catch (JsonParseException e) {
            throw new Unreadable("is not valid JSON");
        }
        int version = number(file, "version", "has no version");
        if (version != VERSION) {
            throw new Unreadable("has version " + version + ", and this Weir reads version " + VERSION);
        }
        var corners = new HashMap<String, Point>();
        var expanded = new HashSet<String>();
        for (Map.Entry<String, JsonElement> entry :
                object(file.get("nodes"), "has no nodes").entrySet()) {
            String fault = "has no usable position for '" + entry.getKey() + "'";
            JsonObject node = object(entry.getValue(), fault);
            corners.put(entry.getKey(), new Point(number(node, "x", fault), number(node, "y", fault)));
            if (new JsonPrimitive(true).equals(node.get("expanded"))) {
                expanded.add(entry.getKey());
            }
        }
        return new Placement(corners, expanded);
    }

    public static String format(Placement placement) {
        String nodes = new TreeMap<>(placement.corners())
                .entrySet().stream()
                        .map(node -> "\n    " + new JsonPrimitive(node.getKey())
                                + ": {\"x\": " + node.getValue().x()
                                + ", \"y\": " + node.getValue().y()
                                + (placement.expanded().contains(node.getKey()) ? ", \"expanded\": true}" : "}"))
                        .collect(Collectors.joining(","));
        return "{\n  \"version\": " + VERSION + ",\n  \"nodes\": {" + nodes + "\n  }\n}\n";
    }

    private static JsonObject object(JsonElement element, String fault) throws Unreadable {
        if (element instanceof JsonObject object) {
            return object;
        }
        throw new Unreadable(fault);
    }

    private static int number(JsonObject object, String key, String fault) throws Unreadable {
        if (object.get(key) instanceof JsonPrimitive value
                && value.isNumber()
                && Math.abs(value.getAsDouble()) <= FARTHEST) {
            return (int) Math.round(value.getAsDouble());
        }
        throw new Unreadable(fault);
    }
}

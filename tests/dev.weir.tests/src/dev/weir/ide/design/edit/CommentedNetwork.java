package dev.weir.ide.design.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Writes random networks with comments wherever the syntax allows one, and with uneven spacing. Each comment is unique,
 * and one that is on a node starts with that node's name, as in {@code #n3.17#}.
 */
final class CommentedNetwork {
    static final String ON_A_WIRE = "wire";
    private static final String NO_NODE = "free";

    private final Random random;
    private final StringBuilder text = new StringBuilder();
    private final boolean cramped;
    private int comments;

    private CommentedNetwork(Random random) {
        this.random = random;
        cramped = random.nextInt(4) == 0;
    }

    static String write(Random random) {
        var network = new CommentedNetwork(random);
        network.writeAll();
        String text = random.nextBoolean()
                ? network.text.toString()
                : network.text.toString().stripTrailing();
        return random.nextInt(4) == 0 ? text.replace("\n", "\r\n") : text;
    }

    private void writeAll() {
        int nodes = random.nextInt(7);
        var declarations = new ArrayList<Runnable>();
        for (int i = 0; i < nodes; i++) {
            String name = "n" + i;
            declarations.add(() -> declaration(name, nodeTokens(name)));
            declarations.add(() -> declaration(ON_A_WIRE, wireTokens(nodes)));
        }
        if (nodes > 1) {
            declarations.add(() -> declaration(ON_A_WIRE, "budget~n0 -> n1 : p99 < 200~us"));
        }
        Collections.shuffle(declarations, random);
        text.append("// ").append(mark(NO_NODE)).append("\n\n");
        if (random.nextBoolean()) {
            declaration(NO_NODE, "network Test");
        }
        declarations.forEach(Runnable::run);
    }

    private String nodeTokens(String name) {
        return pick(
                "adapter " + name + " : tcp ( port = 1 , host = \"http://a/*b\" ) emits A , B",
                "adapter " + name + " : file ( path = 'it\\'s~//' , )",
                "channel " + name,
                "export channel " + name + " ( capacity = 8 )",
                "processor " + name + " : \"r.epl\" with ( limit = 2.0 , symbols = [ \"A\" , \"B\" ] )",
                "pojo `" + name + "` : a.B ( )");
    }

    private String wireTokens(int nodes) {
        var tokens = new StringBuilder("n" + random.nextInt(nodes));
        for (int hops = 1 + random.nextInt(3); hops > 0; hops--) {
            tokens.append(pick("", "", " [ big ]", " [ big , @Tag ( name = \"x\" ) ]"));
            tokens.append(" -> n").append(random.nextInt(nodes));
        }
        return tokens.toString();
    }

    /** Tokens are separated by spaces; a tilde is a space within one. */
    private void declaration(String owner, String tokens) {
        boolean beginsLine = text.charAt(text.length() - 1) == '\n';
        if (beginsLine && random.nextInt(3) == 0) {
            text.append(random.nextBoolean() ? "// " + mark(owner) : "/* " + mark(owner) + "\n */")
                    .append('\n');
        }
        text.append(pick("", "", "  ", "\t"));
        List<String> parts = List.of(tokens.split(" "));
        for (int i = 0; i < parts.size(); i++) {
            text.append(parts.get(i).replace('~', ' '));
            if (i + 1 < parts.size()) {
                gap(owner, isWord(parts.get(i)) && isWord(parts.get(i + 1)));
            }
        }
        switch (random.nextInt(7)) {
            case 0 -> text.append(" // ").append(mark(owner)).append('\n');
            case 1 -> text.append(" /* ").append(mark(owner)).append(" */\n");
            case 2 -> text.append("\n\n// ").append(mark(NO_NODE)).append("\n\n");
            case 3 -> text.append(cramped && !isWord(parts.getLast()) ? "" : " ");
            default -> text.append('\n');
        }
    }

    private void gap(String owner, boolean needed) {
        switch (random.nextInt(16)) {
            case 0 -> text.append(" /* ").append(mark(owner)).append(" */ ");
            case 1 -> text.append(" // ").append(mark(owner)).append("\n    ");
            case 2 -> text.append("\n    ");
            default -> text.append(cramped && !needed ? "" : " ");
        }
    }

    private String mark(String owner) {
        return "#" + owner + "." + comments++ + "#" + pick("", "", " a -> b", " it's \"", " `");
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static boolean isWord(String token) {
        return Character.isLetterOrDigit(token.charAt(0));
    }
}

package dev.weir.epl.format;

import dev.weir.epl.Range;
import dev.weir.epl.ast.CaseWhen;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.syntax.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/**
 * A token, and its place in the syntax tree.
 *
 * @param owner the innermost element that it lies in
 * @param starts the elements that begin with it, outermost first
 */
record Leaf(Token token, EObject owner, List<EObject> starts) {
    static List<Leaf> of(List<Token> tokens, StatementSyntax tree) {
        int[] offsets = tokens.stream().mapToInt(Token::offset).toArray();
        EObject[] owners = new EObject[offsets.length];
        Arrays.fill(owners, tree);
        Map<Integer, List<EObject>> starts = new HashMap<>();
        tree.eAllContents().forEachRemaining(element -> {
            Range range = Nodes.range(element);
            int first = Arrays.binarySearch(offsets, range.offset());
            starts.computeIfAbsent(first, index -> new ArrayList<>()).add(element);
            for (int i = first; i >= 0 && i < offsets.length && offsets[i] < range.end(); i++) {
                owners[i] = element;
            }
        });
        return IntStream.range(0, offsets.length)
                .mapToObj(i -> new Leaf(tokens.get(i), owners[i], starts.getOrDefault(i, List.of())))
                .toList();
    }

    boolean is(String... keywords) {
        return Arrays.stream(keywords).anyMatch(token::is);
    }

    boolean isIn(Class<?>... owners) {
        return Arrays.stream(owners).anyMatch(type -> type.isInstance(owner));
    }

    boolean startsOneOf(Class<?>... types) {
        return starts.stream().anyMatch(element -> Arrays.stream(types).anyMatch(type -> type.isInstance(element)));
    }

    /** In {@code in (1:5]} the brackets differ, but they still pair up by side. */
    boolean opens() {
        return is("(", "[", "{", "case");
    }

    boolean closes() {
        return is(")", "]", "}") || is("end") && owner instanceof CaseWhen;
    }
}

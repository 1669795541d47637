package dev.weir.epl.syntax;

import dev.weir.epl.ast.ModuleDeclaration;
import dev.weir.epl.ast.UsesDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Follows {@code uses} from module to module. */
public final class UsedModules {
    private UsedModules() {}

    /** The given modules, then those of the others that they use, directly or not. */
    public static <M> List<M> closure(List<M> given, List<M> others, Function<M, ModuleSyntax> syntax) {
        List<M> found = new ArrayList<>(given);
        for (int next = 0; next < found.size(); next++) {
            List<String> used = syntax.apply(found.get(next)).bodies(UsesDeclaration.class).stream()
                    .map(UsesDeclaration::getName)
                    .toList();
            for (M other : used.isEmpty() ? List.<M>of() : others) {
                if (!found.contains(other)
                        && syntax.apply(other).bodies(ModuleDeclaration.class).stream()
                                .anyMatch(header -> used.contains(header.getName()))) {
                    found.add(other);
                }
            }
        }
        return found;
    }
}

package dev.weir.epn;

import dev.weir.epl.ast.ModuleDeclaration;
import dev.weir.epl.ast.UsesDeclaration;
import dev.weir.epl.syntax.ModuleSyntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Follows {@code uses} from module to module. */
final class UsedModules {
    private UsedModules() {}

    /** A module, then those of the project that it uses, directly or not. */
    static List<Path> closure(ProjectSources sources, Path module) {
        List<Path> found = new ArrayList<>(List.of(module));
        for (int next = 0; next < found.size(); next++) {
            List<String> used = bodies(sources.syntax(found.get(next)), UsesDeclaration.class)
                    .map(UsesDeclaration::getName)
                    .toList();
            for (Path other : used.isEmpty() ? List.<Path>of() : sources.moduleFiles()) {
                if (!found.contains(other)
                        && bodies(sources.syntax(other), ModuleDeclaration.class)
                                .anyMatch(header -> used.contains(header.getName()))) {
                    found.add(other);
                }
            }
        }
        return found;
    }

    private static <T> Stream<T> bodies(ModuleSyntax module, Class<T> kind) {
        return module.statements().stream()
                .flatMap(statement -> Stream.ofNullable(statement.tree()))
                .map(tree -> tree.getBody())
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}

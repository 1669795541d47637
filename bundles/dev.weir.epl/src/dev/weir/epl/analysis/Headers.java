package dev.weir.epl.analysis;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.ImportDeclaration;
import dev.weir.epl.ast.ModuleDeclaration;
import dev.weir.epl.ast.StatementBody;
import dev.weir.epl.ast.UsesDeclaration;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.JavaClasses;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** {@code module}, {@code uses} and {@code import}: the order of the files, and the classes that all of them can name. */
final class Headers {
    private final List<ModuleSyntax> modules;
    private final List<ModuleSyntax> shared;
    private final List<Diagnostic> diagnostics;
    private final List<ModuleSyntax> ordered = new ArrayList<>();
    private final List<ModuleSyntax> open = new ArrayList<>();

    Headers(List<ModuleSyntax> modules, List<ModuleSyntax> shared, List<Diagnostic> diagnostics) {
        this.modules = modules;
        this.shared = shared;
        this.diagnostics = diagnostics;
    }

    static boolean isHeader(StatementBody body) {
        return body instanceof ModuleDeclaration
                || body instanceof UsesDeclaration
                || body instanceof ImportDeclaration;
    }

    static <T> List<T> bodies(ModuleSyntax module, Class<T> kind) {
        return module.statements().stream()
                .filter(statement -> statement.error() == null && statement.tree() != null)
                .map(statement -> Objects.requireNonNull(statement.tree()).getBody())
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** The files as given, except that each comes after those that it uses. */
    List<ModuleSyntax> ordered() {
        modules.forEach(this::visit);
        return ordered;
    }

    private void visit(ModuleSyntax module) {
        if (ordered.contains(module)) {
            return;
        }
        open.add(module);
        bodies(module, ModuleDeclaration.class).stream()
                .skip(1)
                .forEach(second -> report(
                        module,
                        Rejection.ofName(
                                second, EplCode.DUPLICATE_NAME, "This file already has a module name. Remove one.")));
        for (UsesDeclaration uses : bodies(module, UsesDeclaration.class)) {
            List<ModuleSyntax> used = modules.stream()
                    .filter(other -> other != module && names(other).contains(uses.getName()))
                    .toList();
            List<String> known = Stream.concat(modules.stream(), shared.stream())
                    .flatMap(other -> names(other).stream())
                    .toList();
            if (!known.contains(uses.getName())) {
                report(
                        module,
                        Rejection.unknown(
                                Nodes.range(uses, "name"),
                                EplCode.UNKNOWN_MODULE,
                                "No file here is the module '" + uses.getName() + "'.",
                                uses.getName(),
                                known,
                                "Add that file to the project, or remove this line."));
            } else if (used.stream().anyMatch(open::contains)) {
                report(
                        module,
                        Rejection.ofName(
                                uses,
                                EplCode.MODULE_CYCLE,
                                "'" + uses.getName()
                                        + "' uses this module in turn. Move what both need into a third."));
            } else {
                used.forEach(this::visit);
            }
        }
        open.removeLast();
        ordered.add(module);
    }

    private static List<String> names(ModuleSyntax module) {
        return bodies(module, ModuleDeclaration.class).stream()
                .map(ModuleDeclaration::getName)
                .toList();
    }

    /** Every file's imports hold for all. One that finds nothing is only a warning: rules often import Esper's own classes. */
    void addImports(JavaClasses classes, Findings findings) {
        for (ModuleSyntax module : modules) {
            for (ImportDeclaration line : bodies(module, ImportDeclaration.class)) {
                classes.addImport(line.getName(), line.isWildcard());
                Class<?> found = line.isWildcard() ? null : classes.find(line.getName());
                if (found != null) {
                    findings.use(module.file(), line, "name", 0, JavaCalls.symbol(found));
                } else if (!line.isWildcard()) {
                    report(
                            module,
                            Rejection.ofName(
                                    line,
                                    EplCode.UNKNOWN_IMPORT,
                                    "There is no public class '" + line.getName()
                                            + "'. Add it to the project, or remove this line."));
                }
            }
        }
        shared.forEach(module -> bodies(module, ImportDeclaration.class)
                .forEach(line -> classes.addImport(line.getName(), line.isWildcard())));
    }

    private void report(ModuleSyntax module, Rejection fault) {
        fault.toDiagnostic(module.file()).ifPresent(diagnostics::add);
    }
}

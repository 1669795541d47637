package dev.weir.epl.advice;

import dev.weir.epl.ast.CreateSchema;
import dev.weir.epl.ast.CreateTable;
import dev.weir.epl.ast.CreateWindow;
import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.InsertClause;
import dev.weir.epl.syntax.Nodes;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Streams that are inserted into, and that neither a statement nor the network reads. */
final class UnusedStreams {
    private UnusedStreams() {}

    static void inspect(List<Subject> module, Set<String> wired) {
        Set<String> used = new HashSet<>();
        for (Subject subject : module) {
            subject.all(EventFilter.class).map(EventFilter::getType).forEach(used::add);
            subject.all(CreateWindow.class).map(CreateWindow::getName).forEach(used::add);
            subject.all(CreateTable.class).map(CreateTable::getName).forEach(used::add);
            // Events of these types also reach the readers of their supertypes and variants.
            subject.all(CreateSchema.class).forEach(schema -> {
                used.addAll(schema.getTypes());
                if (schema.getOptions().stream()
                        .anyMatch(option -> option.getKind().equalsIgnoreCase("inherits"))) {
                    used.add(schema.getName());
                }
            });
            if (wired.contains(subject.plan().name())) {
                subject.all(InsertClause.class).map(InsertClause::getName).forEach(used::add);
            }
        }
        for (Subject subject : module) {
            subject.all(InsertClause.class)
                    .filter(insert -> used.add(insert.getName()))
                    .forEach(insert -> subject.report(
                            AdviceCode.UNUSED_STREAM,
                            Nodes.range(insert, "name"),
                            "Nothing reads %s. Select from it, name it in the network's brackets, or remove 'insert into'."
                                    .formatted(insert.getName()),
                            Optional.empty()));
        }
    }
}

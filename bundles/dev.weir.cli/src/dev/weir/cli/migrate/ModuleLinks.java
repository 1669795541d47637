package dev.weir.cli.migrate;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Esper's modules find each other's public names in the order in which a program deploys them. This writes that order
 * down as {@code uses}, so that each module can also be checked, run and tested by itself.
 */
final class ModuleLinks {
    private final List<RuleFile> modules;

    private ModuleLinks(List<RuleFile> modules) {
        this.modules = modules;
    }

    /** Names every module, and has it use those that declare what it mentions, then those that feed it. */
    static void link(List<RuleFile> modules) {
        ModuleLinks links = new ModuleLinks(modules);
        links.nameAll();
        links.useThoseThat(RuleFile::created);
        Set<String> schemas =
                modules.stream().flatMap(module -> module.schemas().stream()).collect(Collectors.toSet());
        links.useThoseThat(module -> module.fed().stream()
                .filter(stream -> !schemas.contains(stream))
                .toList());
        links.useThoseThat(RuleFile::fed);
    }

    private void nameAll() {
        Set<String> taken = modules.stream().map(RuleFile::name).collect(Collectors.toCollection(HashSet::new));
        for (RuleFile module : modules) {
            String stem = String.valueOf(module.path().getFileName())
                    .replaceFirst("\\.[^.]*$", "")
                    .replaceAll("\\W", "_")
                    .replaceFirst("^\\d", "m$0");
            for (int copy = 1; module.name().isEmpty(); copy++) {
                String name = copy == 1 ? stem : stem + copy;
                module.setName(taken.add(name) ? name : "");
            }
        }
    }

    private void useThoseThat(Function<RuleFile, List<String>> provide) {
        for (RuleFile provider : modules) {
            List<String> provided = provide.apply(provider);
            for (RuleFile module : modules) {
                Set<String> own = new HashSet<>(module.created());
                own.addAll(provide.apply(module));
                if (provided.stream().anyMatch(name -> module.mentions(name) && !own.contains(name))
                        && !reaches(provider, module, new HashSet<>())) {
                    module.use(provider);
                }
            }
        }
    }

    private boolean reaches(RuleFile from, RuleFile to, Set<RuleFile> seen) {
        List<String> used = from.uses();
        return from.name().equals(to.name())
                || seen.add(from)
                        && modules.stream().anyMatch(next -> used.contains(next.name()) && reaches(next, to, seen));
    }
}

package dev.weir.epn;

import dev.weir.api.adapter.AdapterCatalog;
import dev.weir.api.pojo.PojoClass;
import dev.weir.project.ProjectClasses;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;

/**
 * A project's Java as a network sees it. Nothing here initialises a class, so none of the project's code runs.
 *
 * @param classNames the binary names of the project's own classes
 */
public record ProjectTypes(ClassLoader loader, List<String> classNames) {
    static ProjectTypes of(ProjectClasses classes) {
        return new ProjectTypes(classes.loader(), classes.classNames());
    }

    /**
     * The installed adapters and the project's own.
     *
     * @throws IllegalArgumentException if one of them is declared wrongly
     */
    public AdapterCatalog adapters() {
        return AdapterCatalog.installed().with(loader);
    }

    /** The names, as a network writes them, of the classes that can be POJOs and that receive or emit events. */
    public List<String> pojoClassNames() {
        return classNames.stream()
                .filter(name -> pojo(name)
                        .filter(pojo -> pojo.canEmit() || !pojo.receivers().isEmpty())
                        .isPresent())
                .map(name -> name.replace('$', '.'))
                .toList();
    }

    /** The class of a qualified name, in which a nested class follows a dot. */
    public Optional<Class<?>> find(String name) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException | NoClassDefFoundError absent) {
            int dot = name.lastIndexOf('.');
            return dot < 0 ? Optional.empty() : find(name.substring(0, dot) + '$' + name.substring(dot + 1));
        }
    }

    /** A public class outside the JDK, by its qualified name or, among the project's own, by its simple one. */
    Optional<Class<?>> eventClass(String name) {
        return find(name)
                .or(() -> classNames.stream()
                        .filter(each -> each.endsWith("." + name) || each.endsWith("$" + name))
                        .findFirst()
                        .flatMap(this::find))
                .filter(type -> Modifier.isPublic(type.getModifiers())
                        && !type.getModule().isNamed());
    }

    /** The class of this name, if there is one and it can be a POJO. */
    public Optional<PojoClass> pojo(String name) {
        try {
            return find(name).map(PojoClass::of);
        } catch (IllegalArgumentException | LinkageError notAPojo) {
            return Optional.empty();
        }
    }
}

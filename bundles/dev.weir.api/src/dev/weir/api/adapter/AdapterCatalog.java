package dev.weir.api.adapter;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of adapter that a class loader offers. Reading the catalog loads no adapter class.
 *
 * <p>Inside Eclipse, an adapter's bundle joins {@link #installed()} with {@code Eclipse-RegisterBuddy: dev.weir.api}.
 */
public final class AdapterCatalog {
    /** The file, one for each jar or project, that declares its adapters. */
    public static final String RESOURCE = "META-INF/weir/adapters.properties";

    private static volatile @Nullable AdapterCatalog installed;

    private final Map<String, AdapterDescriptor> adapters;

    private AdapterCatalog(Map<String, AdapterDescriptor> adapters) {
        this.adapters = adapters;
    }

    /** The adapters that are installed with Weir. */
    public static AdapterCatalog installed() {
        AdapterCatalog known = installed;
        if (known == null) {
            known = new AdapterCatalog(Map.of()).with(AdapterCatalog.class.getClassLoader());
            installed = known;
        }
        return known;
    }

    /**
     * These adapters and those of a project.
     *
     * @throws IllegalArgumentException if a declaration is malformed
     */
    public AdapterCatalog with(ClassLoader loader) {
        Map<String, AdapterDescriptor> all = new TreeMap<>(adapters);
        try {
            for (URL file : Collections.list(loader.getResources(RESOURCE))) {
                AdapterDeclarations.read(file).forEach(adapter -> all.put(adapter.name(), adapter));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + RESOURCE, e);
        }
        return new AdapterCatalog(all);
    }

    /** In alphabetical order. */
    public List<AdapterDescriptor> all() {
        return List.copyOf(adapters.values());
    }

    public Optional<AdapterDescriptor> find(String name) {
        return Optional.ofNullable(adapters.get(name));
    }
}

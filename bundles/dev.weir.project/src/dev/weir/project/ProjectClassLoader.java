package dev.weir.project;

import dev.weir.api.EventType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Loads a project's classes from memory and its libraries from their jars. Of Weir it shows only the API, as the
 * server does, so a project may bring its own version of a library that Weir also uses.
 */
final class ProjectClassLoader extends URLClassLoader {
    private static final String API_PREFIX = EventType.class.getPackageName() + ".";

    static {
        registerAsParallelCapable();
    }

    private final Map<String, byte[]> entries;

    ProjectClassLoader(Map<String, byte[]> entries, List<Path> libraries) {
        super("project", libraries.stream().map(ProjectClassLoader::url).toArray(URL[]::new), getPlatformClassLoader());
        this.entries = entries;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith(API_PREFIX)) {
            return Class.forName(name, false, EventType.class.getClassLoader());
        }
        byte[] bytes = entries.get(name.replace('.', '/') + ".class");
        return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public @Nullable URL findResource(String name) {
        byte[] bytes = entries.get(name);
        return bytes == null ? super.findResource(name) : url(name, bytes);
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
        List<URL> found = new ArrayList<>();
        byte[] bytes = entries.get(name);
        if (bytes != null) {
            found.add(url(name, bytes));
        }
        found.addAll(Collections.list(super.findResources(name)));
        return Collections.enumeration(found);
    }

    private static URL url(Path library) {
        try {
            return library.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static URL url(String name, byte[] bytes) {
        try {
            return URL.of(new URI("weir-project", null, "/" + name, null), new BytesHandler(bytes));
        } catch (MalformedURLException | URISyntaxException e) {
            throw new IllegalArgumentException("Not a resource name: " + name, e);
        }
    }

    private static final class BytesHandler extends URLStreamHandler {
        private final byte[] bytes;

        BytesHandler(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        protected URLConnection openConnection(URL url) {
            return new URLConnection(url) {
                @Override
                public void connect() {
                    connected = true;
                }

                @Override
                public InputStream getInputStream() {
                    return new ByteArrayInputStream(bytes);
                }
            };
        }
    }
}

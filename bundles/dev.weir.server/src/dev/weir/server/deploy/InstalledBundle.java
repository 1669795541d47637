package dev.weir.server.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.network.Release;
import dev.weir.project.ProjectBundle;
import dev.weir.project.ProjectException;
import dev.weir.server.home.Home;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.eclipse.jetty.http.HttpStatus;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleWiring;

/** One version of an application: unpacked, installed in the framework and analyzed. Closing it undoes all that. */
final class InstalledBundle implements AutoCloseable {
    private final Container container;
    private final Path scratch;
    private final Path folder;
    private final Bundle bundle;
    private final CompiledNetwork network;

    /** @throws RefusedException if the archive or the project in it is at fault */
    InstalledBundle(String name, Path jar, Path workFolder, Container container) throws IOException {
        this.container = container;
        scratch = Files.createTempDirectory(workFolder, "application");
        folder = scratch.resolve(name);
        Bundle installed = null;
        boolean complete = false;
        try {
            ProjectBundle.unpack(jar, folder);
            installed = container.installApplication(folder);
            bundle = installed;
            network = new CompiledNetwork(folder, classes(installed));
            complete = true;
        } catch (ProjectException e) {
            throw new RefusedException(HttpStatus.BAD_REQUEST_400, String.valueOf(e.getMessage()));
        } catch (BundleException e) {
            throw new RefusedException(HttpStatus.BAD_REQUEST_400, "The bundle cannot be installed: " + e.getMessage());
        } finally {
            if (!complete) {
                if (installed != null) {
                    container.uninstall(installed);
                }
                Home.deleteTree(scratch);
            }
        }
    }

    private static ClassLoader classes(Bundle bundle) {
        return bundle.adapt(BundleWiring.class).getClassLoader();
    }

    CompiledNetwork network() {
        return network;
    }

    /** A variable comes from the environment, else from the server's own file, else from the project's files. */
    Release release(Map<String, String> environment, Path serverSettings) throws IOException {
        Map<String, String> variables = new HashMap<>();
        for (String file : network.plan().propertyFiles()) {
            Path path = folder.resolve(file).normalize();
            if (!path.startsWith(folder)) {
                throw new RefusedException(
                        HttpStatus.UNPROCESSABLE_ENTITY_422,
                        "The properties file " + file + " is outside the project.");
            }
            read(path, variables);
        }
        if (Files.exists(serverSettings)) {
            read(serverSettings, variables);
        }
        variables.putAll(environment);
        return new Release(
                network.plan(),
                classes(bundle),
                name -> Optional.ofNullable(variables.get(name)),
                type -> Container.service(bundle, type));
    }

    private static void read(Path file, Map<String, String> variables) throws IOException {
        Properties properties = new Properties();
        try {
            String text = new String(Files.readAllBytes(file), UTF_8);
            properties.load(new StringReader(text.replaceFirst("^\uFEFF", "")));
        } catch (IllegalArgumentException e) {
            throw new RefusedException(
                    HttpStatus.UNPROCESSABLE_ENTITY_422,
                    file.getFileName() + " has a backslash that begins no escape. Write it twice.");
        }
        properties.stringPropertyNames().forEach(key -> variables.put(key, properties.getProperty(key)));
    }

    @Override
    public void close() throws IOException {
        container.uninstall(bundle);
        Home.deleteTree(scratch);
    }
}

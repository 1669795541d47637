package dev.weir.server.deploy;

import dev.weir.api.probe.Probe;
import dev.weir.server.StartException;
import dev.weir.server.home.Home;
import dev.weir.server.home.ServerLog;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.osgi.launch.EquinoxFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * The OSGi framework. Its bundles see the JDK, Weir's API and each other's exports, and nothing else of the server's,
 * so an application may bring any version of any library.
 */
public final class Container implements AutoCloseable {
    private static final String API_PACKAGES =
            "dev.weir.api,dev.weir.api.adapter,dev.weir.api.extension,dev.weir.api.pojo,dev.weir.api.probe";
    private static final long PATIENCE_MS = 10_000;

    /** A class from each bundle that Declarative Services needs. */
    private static final List<String> DECLARATIVE_SERVICES = List.of(
            "org.osgi.util.function.Function",
            "org.osgi.util.promise.Promise",
            "org.osgi.service.component.ComponentContext",
            "org.apache.felix.scr.info.ScrInfo");

    private final Framework framework;
    private final ServerLog log;
    private final Set<String> servicePackages = new TreeSet<>();
    private final AtomicInteger installed = new AtomicInteger();

    private Container(Framework framework, ServerLog log) {
        this.framework = framework;
        this.log = log;
    }

    /** Starts the framework, with the bundles in the home's {@code bundles} folder. */
    public static Container start(Home home, ServerLog log) throws IOException, StartException {
        Home.deleteTree(home.file("work"));
        Framework framework = new EquinoxFactory()
                .newFramework(Map.of(
                        Constants.FRAMEWORK_STORAGE,
                        home.privateFolder("work").resolve("osgi").toString(),
                        Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                        API_PACKAGES,
                        "osgi.framework.useSystemProperties",
                        "false"));
        Thread thread = Thread.currentThread();
        ClassLoader context = thread.getContextClassLoader();
        try {
            framework.start();
        } catch (BundleException e) {
            throw new StartException("The OSGi framework did not start: " + e.getMessage(), e);
        } finally {
            // Equinox puts its own loader there, and every later thread would inherit it.
            thread.setContextClassLoader(context);
        }
        Container container = new Container(framework, log);
        container.startServiceBundles(home.privateFolder("bundles"));
        return container;
    }

    /** A bundle that fails is reported and left out: the applications that do not need it can still run. */
    private void startServiceBundles(Path folder) throws IOException {
        List<Path> jars = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.jar")) {
            files.forEach(jars::add);
        }
        Collections.sort(jars);
        if (!jars.isEmpty()) {
            jars.addAll(0, DECLARATIVE_SERVICES.stream().map(Container::jarOf).toList());
        }
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : jars) {
            try {
                bundles.add(install(jar));
            } catch (BundleException e) {
                log.warn(ServerLog.SERVER, "Cannot install " + jar + ": " + e.getMessage());
            }
        }
        for (Bundle bundle : bundles) {
            try {
                if (bundle.getHeaders().get(Constants.FRAGMENT_HOST) == null) {
                    bundle.start();
                    bundle.adapt(BundleWiring.class).getCapabilities(PackageNamespace.PACKAGE_NAMESPACE).stream()
                            .map(export -> export.getAttributes().get(PackageNamespace.PACKAGE_NAMESPACE))
                            .forEach(name -> servicePackages.add(String.valueOf(name)));
                }
            } catch (BundleException e) {
                log.warn(ServerLog.SERVER, "Cannot start " + bundle.getLocation() + ": " + e.getMessage());
            }
        }
    }

    private static Path jarOf(String className) {
        try {
            Class<?> type = Class.forName(className, false, Container.class.getClassLoader());
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (ClassNotFoundException | URISyntaxException e) {
            throw new IllegalStateException("The installation lacks the bundle of " + className, e);
        }
    }

    private Bundle install(Path location) throws BundleException {
        return framework.getBundleContext().installBundle("reference:file:" + location.toAbsolutePath());
    }

    /**
     * Installs an unpacked application under a manifest of the server's making. Two versions can be installed at once.
     * A package that a service bundle exports is imported, even if a jar in {@code lib} has it too for the compiler:
     * otherwise the service's interface would be another class than the one that the POJO asks for.
     */
    Bundle installApplication(Path folder) throws IOException, BundleException {
        Path file = folder.resolve(JarFile.MANIFEST_NAME);
        Attributes packed = new Manifest(new ByteArrayInputStream(Files.readAllBytes(file))).getMainAttributes();
        Manifest manifest = new Manifest();
        Attributes headers = manifest.getMainAttributes();
        headers.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        headers.putValue(Constants.BUNDLE_MANIFESTVERSION, "2");
        headers.putValue(Constants.BUNDLE_VERSION, "1.0." + installed.incrementAndGet());
        headers.putValue(Constants.DYNAMICIMPORT_PACKAGE, "*");
        headers.putValue(
                Constants.IMPORT_PACKAGE,
                API_PACKAGES + servicePackages.stream().map(name -> "," + name).collect(Collectors.joining()));
        for (String kept : List.of(Constants.BUNDLE_SYMBOLICNAME, Constants.BUNDLE_CLASSPATH)) {
            headers.putValue(kept, Objects.requireNonNullElse(packed.getValue(kept), "none"));
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            manifest.write(out);
        }
        Bundle bundle = install(folder);
        try {
            bundle.start();
        } catch (BundleException e) {
            uninstall(bundle);
            throw e;
        }
        return bundle;
    }

    /** Returns once the framework has let go of the bundle's class loader and files. */
    void uninstall(Bundle bundle) {
        CountDownLatch refreshed = new CountDownLatch(1);
        try {
            bundle.uninstall();
            framework.adapt(FrameworkWiring.class).refreshBundles(List.of(bundle), event -> refreshed.countDown());
            refreshed.await(PATIENCE_MS, TimeUnit.MILLISECONDS);
        } catch (BundleException e) {
            log.error("Cannot uninstall " + bundle.getSymbolicName(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The best service of a type, held until the bundle is uninstalled. A POJO may also ask for its context. */
    static Optional<Object> service(Bundle user, Class<?> type) {
        BundleContext context = user.getBundleContext();
        if (type == BundleContext.class) {
            return Optional.of(context);
        }
        return Optional.ofNullable(context.getServiceReference(type.getName())).map(context::getService);
    }

    public List<Probe> probes() {
        BundleContext context = framework.getBundleContext();
        try {
            return context.getServiceReferences(Probe.class, null).stream()
                    .flatMap(reference -> Stream.ofNullable(context.getService(reference)))
                    .toList();
        } catch (InvalidSyntaxException e) {
            throw new AssertionError("There is no filter", e);
        }
    }

    @Override
    public void close() throws BundleException {
        try {
            framework.stop();
            framework.waitForStop(PATIENCE_MS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

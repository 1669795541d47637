package dev.weir.adapters.support;

import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Collections;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;

/**
 * TLS from an adapter's settings. {@code keyStore} and {@code keyStorePassword} give its own key and certificate, and
 * {@code trust} a PEM file of the certificates that it accepts from the other side, in place of the JDK's.
 */
public final class Tls {
    private Tls() {}

    /** Whether a listener is to speak TLS. */
    public static boolean isWanted(Settings settings) throws IOException {
        if (settings.has("trust") && !settings.has("keyStore")) {
            throw new IOException("a listener that checks its senders' certificates needs a 'keyStore' of its own.");
        }
        if (settings.has("tls") && settings.isTrue("tls") && !settings.has("keyStore")) {
            throw new IOException("to speak TLS, a listener needs a 'keyStore' with its key and certificate.");
        }
        return settings.has("keyStore");
    }

    /** Whether a client is to speak TLS: it says {@code tls = true}, or has a setting that only TLS uses. */
    public static boolean isWantedByClient(Settings settings) {
        return settings.isTrue("tls") || settings.has("trust") || settings.has("keyStore");
    }

    public static SSLContext context(AdapterContext adapter) throws IOException {
        Settings settings = adapter.settings();
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(
                    settings.has("keyStore") ? keys(file(adapter, "keyStore"), settings) : null,
                    settings.has("trust") ? trusted(file(adapter, "trust")) : null,
                    null);
            return context;
        } catch (GeneralSecurityException | IOException e) {
            throw new IOException("cannot set up TLS: " + e.getMessage(), e);
        }
    }

    /** The file that a setting names. */
    public static Path file(AdapterContext adapter, String setting) throws IOException {
        Path file = adapter.dataFolder().resolve(adapter.settings().text(setting));
        if (!Files.isRegularFile(file)) {
            throw new IOException("'" + setting + "' names " + file + ", which is not a file.");
        }
        return file;
    }

    private static KeyManager[] keys(Path file, Settings settings) throws GeneralSecurityException, IOException {
        char[] password = (settings.has("keyStorePassword") ? settings.text("keyStorePassword") : "").toCharArray();
        KeyStore store = KeyStore.getInstance(file.toFile(), password);
        boolean hasKey = false;
        for (String alias : Collections.list(store.aliases())) {
            hasKey |= store.isKeyEntry(alias);
        }
        if (!hasKey) {
            throw new IOException(file + " holds no private key.");
        }
        KeyManagerFactory factory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        factory.init(store, password);
        return factory.getKeyManagers();
    }

    private static TrustManager[] trusted(Path file) throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream in = Files.newInputStream(file)) {
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("trusted-" + store.size(), certificate);
            }
        }
        if (store.size() == 0) {
            throw new IOException(file + " holds no certificate.");
        }
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return factory.getTrustManagers();
    }
}

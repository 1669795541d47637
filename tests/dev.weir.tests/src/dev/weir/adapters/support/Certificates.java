package dev.weir.adapters.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** A real key and self-signed certificate for 127.0.0.1, made by the JDK's keytool once for all tests. */
public final class Certificates {
    public static final String PASSWORD = "test-password";

    private static byte[] keyStore;

    private final Path folder;
    private final KeyStore store;

    public Certificates(Path folder) throws IOException, GeneralSecurityException, InterruptedException {
        this.folder = folder;
        Path file = folder.resolve("keys.p12");
        if (keyStore == null) {
            keyStore = generate(file);
        }
        store = KeyStore.getInstance(Files.write(file, keyStore).toFile(), PASSWORD.toCharArray());
        writePem("trust.pem", "CERTIFICATE", store.getCertificate("test").getEncoded());
        writePem(
                "key.pem",
                "PRIVATE KEY",
                store.getKey("test", PASSWORD.toCharArray()).getEncoded());
    }

    private void writePem(String file, String label, byte[] content) throws IOException {
        String base64 = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content);
        Files.writeString(
                folder.resolve(file), "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n".formatted(label, base64));
    }

    private static byte[] generate(Path file) throws IOException, InterruptedException {
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        new ProcessBuilder(
                        keytool,
                        "-genkeypair",
                        "-alias",
                        "test",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=test",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-storepass",
                        PASSWORD,
                        "-keystore",
                        file.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        return Files.readAllBytes(file);
    }

    /** The settings that give an adapter the key. */
    public String keySettings() {
        return "keyStore = \"%s\", keyStorePassword = \"%s\"".formatted(folder.resolve("keys.p12"), PASSWORD);
    }

    /** The setting that makes an adapter trust the certificate. */
    public String trustSetting() {
        return "trust = \"%s\"".formatted(folder.resolve("trust.pem"));
    }

    /** For the other side: it trusts the certificate, and may show it too. */
    public SSLContext context(boolean withKey) throws GeneralSecurityException {
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(store, PASSWORD.toCharArray());
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(withKey ? keys.getKeyManagers() : null, trust.getTrustManagers(), null);
        return context;
    }
}

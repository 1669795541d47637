package dev.weir.adapters.jdbc;

import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** All that it takes to connect, worked out from the settings. What the URL says outweighs the properties. */
record Address(String url, Properties properties, Driver driver, Dialect dialect) {
    /**
     * The file is reopened after an interrupt, written at each commit, and left open while the server shuts down. Two
     * common names of properties need no quotes.
     */
    private static final String EMBEDDED =
            "jdbc:h2:retry:%s;WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;NON_KEYWORDS=KEY,VALUE";

    /** @param folder where relative paths start, and the embedded database lies */
    static Address of(Settings settings, Path folder) throws IOException {
        String url = settings.has("url") && !settings.text("url").isEmpty()
                ? settings.text("url")
                : EMBEDDED.formatted(
                        folder.toAbsolutePath().resolve("weir").toString().replace(";", "\\;"));
        Driver driver = driverFor(url);
        Properties properties = new Properties();
        for (String name : List.of("user", "password")) {
            if (settings.has(name)) {
                properties.setProperty(name, settings.text(name));
            }
        }
        if (settings.has("keyStore") && !settings.has("trust")) {
            throw new IOException("'keyStore' needs 'trust', which turns TLS on.");
        }
        if (url.startsWith("jdbc:postgresql:")) {
            setUpPostgresql(properties, settings, folder);
        } else if (url.startsWith("jdbc:mariadb:")) {
            setUpMariadb(properties, settings, folder);
        } else if (settings.has("trust")) {
            throw new IOException("'trust' is for PostgreSQL and MariaDB. Ask this driver for TLS in the url.");
        }
        Dialect dialect = settings.has("dialect")
                ? Dialect.valueOf(settings.text("dialect").toUpperCase(Locale.ROOT))
                : Dialect.of(url);
        return new Address(url, properties, driver, dialect);
    }

    /** A project's own driver comes before the one that is built in. */
    private static Driver driverFor(String url) throws IOException {
        try {
            for (ClassLoader loader :
                    List.of(Thread.currentThread().getContextClassLoader(), Address.class.getClassLoader())) {
                for (Driver driver : ServiceLoader.load(Driver.class, loader)) {
                    if (driver.acceptsURL(url)) {
                        return driver;
                    }
                }
            }
        } catch (SQLException | ServiceConfigurationError | LinkageError e) {
            throw new IOException("a JDBC driver cannot be loaded: " + e, e);
        }
        throw new IOException("no driver takes the url " + withoutSecrets(url) + ". Those for jdbc:h2:,"
                + " jdbc:postgresql: and jdbc:mariadb: are built in. Put another's jar into the project's lib/.");
    }

    private static void setUpPostgresql(Properties properties, Settings settings, Path folder) throws IOException {
        properties.setProperty("ApplicationName", "Weir");
        properties.setProperty("loginTimeout", String.valueOf(Database.timeoutSeconds(settings)));
        // Text then also fills columns such as uuid, jsonb and enums.
        properties.setProperty("stringtype", "unspecified");
        // One statement for many rows is faster, but may not update a row twice.
        properties.setProperty("reWriteBatchedInserts", String.valueOf(!settings.has("key")));
        if (settings.has("trust")) {
            properties.setProperty("sslmode", "verify-full");
            addTlsFiles(properties, settings, folder, "sslrootcert", "sslkey", "sslpassword");
        }
    }

    private static void setUpMariadb(Properties properties, Settings settings, Path folder) throws IOException {
        properties.setProperty("connectTimeout", String.valueOf(Database.timeoutSeconds(settings) * 1_000L));
        // Servers before 11.5 take inserts in bulk, but not upserts. This makes those one statement of many rows.
        properties.setProperty("rewriteBatchedStatements", "true");
        // Otherwise a server could ask for any file of this machine's.
        properties.setProperty("allowLocalInfile", "false");
        if (settings.has("trust")) {
            properties.setProperty("sslMode", "verify-full");
            addTlsFiles(properties, settings, folder, "serverSslCert", "keyStore", "keyStorePassword");
        }
    }

    private static void addTlsFiles(
            Properties properties, Settings settings, Path folder, String trust, String keys, String password)
            throws IOException {
        properties.setProperty(trust, file(settings, "trust", folder));
        if (settings.has("keyStore")) {
            properties.setProperty(keys, file(settings, "keyStore", folder));
            properties.setProperty(password, settings.has("keyStorePassword") ? settings.text("keyStorePassword") : "");
        }
    }

    private static String file(Settings settings, String name, Path folder) throws IOException {
        Path file = folder.resolve(settings.text(name)).toAbsolutePath();
        if (!Files.isRegularFile(file)) {
            throw new IOException("'" + name + "' names " + file + ", which is not a file.");
        }
        return file.toString();
    }

    private static String withoutSecrets(String url) {
        return url.replaceFirst("(?s)[?;].*", "").replaceFirst("(?<=//)[^/]*@|(?<=thin:).*(?=@)", "");
    }

    @Override
    public String toString() {
        return withoutSecrets(url).replace("jdbc:h2:retry:", "jdbc:h2:");
    }
}

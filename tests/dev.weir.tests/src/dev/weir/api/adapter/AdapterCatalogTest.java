package dev.weir.api.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.weir.project.TestFiles;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdapterCatalogTest {
    @TempDir
    Path folder;

    private AdapterCatalog read(String declarations) throws IOException {
        TestFiles.write(folder, AdapterCatalog.RESOURCE, declarations);
        try (URLClassLoader project =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            return AdapterCatalog.installed().with(project);
        }
    }

    @Test
    void aProjectsAdaptersJoinTheInstalledOnesWithTheirSettingsInOrder() throws IOException {
        AdapterCatalog catalog = read("""
                format = 1
                pager.output = acme.Pager
                pager.url.required = true
                pager.key.secret = true
                pager.retry.type = duration
                pager.retry.default = 1.5 sec
                """);
        assertThat(catalog.all()).extracting(AdapterDescriptor::name).contains("pager", "tcp");
        List<SettingDescriptor> settings = catalog.find("pager").orElseThrow().settings();
        assertThat(settings)
                .extracting(SettingDescriptor::name, SettingDescriptor::secret)
                .containsExactly(tuple("url", false), tuple("key", true), tuple("retry", false));
        assertThat(Settings.of(settings, Map.of("url", "x")).duration("retry")).hasMillis(1_500);
        assertThatThrownBy(() -> Settings.of(settings, Map.of())).hasMessage("The setting 'url' is required.");
    }

    @Test
    void aSlipInTheFileIsNamed() {
        assertThatThrownBy(() -> read("pager.output = P")).hasMessageEndingWith("it needs the line 'format = 1'.");
        assertThatThrownBy(() -> read("format = 1\npager.url.typ = text"))
                .hasMessageContaining("'pager.url.typ' is neither");
        assertThatThrownBy(() -> read("format = 1\npager.help = x"))
                .hasMessageContaining("in pager.input or pager.output");
    }
}

package dev.weir.project;

import static dev.weir.project.TestFiles.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectBundleTest {
    @TempDir
    Path folder;

    private Project shop() {
        return Project.at(folder.resolve("shop"));
    }

    @BeforeEach
    void writeProject() {
        write(folder, "shop/shop.epn", "network Shop");
        write(folder, "shop/rules/orders.epl", "select 1");
        write(folder, "shop/src/shop/Order.java", "package shop; public record Order(int id) {}");
    }

    @Test
    void aBundleCarriesRulesAndCompiledClasses() throws IOException {
        Project unpacked = unpack(ProjectBundle.pack(shop()));

        assertThat(unpacked.root().resolve("rules/orders.epl")).hasContent("select 1");
        assertThat(unpacked.javaSources()).isEmpty();
        assertThat(unpacked.classes().find("shop.Order")).isPresent();
    }

    @Test
    void sourcesPackedElsewhereGiveTheSameBundle() throws IOException {
        Project unpacked = unpack(ProjectBundle.packSources(shop()));

        assertThat(ProjectBundle.pack(unpacked)).isEqualTo(ProjectBundle.pack(shop()));
    }

    @Test
    void formatOneIsReadAndALaterOneIsRefused() throws IOException {
        String manifest = "Manifest-Version: 1.0\nWeir-Application: shop\nWeir-Bundle-Format: 1\n";
        Map<String, byte[]> entries = new HashMap<>(Map.of(
                "META-INF/MANIFEST.MF", manifest.getBytes(UTF_8),
                "shop.epl", new byte[0],
                "WEIR-INF/classes/shop/Order.class", shop().classes().entries().get("shop/Order.class")));

        Project unpacked = unpack(Archives.write(entries));

        assertThat(unpacked.moduleFiles()).hasSize(1);
        assertThat(unpacked.classes().find("shop.Order")).isPresent();
        entries.put(
                "META-INF/MANIFEST.MF",
                manifest.replace("Format: 1", "Format: 2").getBytes(UTF_8));
        assertThatThrownBy(() -> unpack(Archives.write(entries))).hasMessageContaining("has format 2");
    }

    @Test
    void javaErrorsStopPacking() {
        write(folder, "shop/src/Broken.java", "class Broken {");

        assertThatThrownBy(() -> ProjectBundle.pack(shop())).hasMessageContaining("Broken.java:1:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside.epl", "/outside.epl", "a/../../outside.epl", "..\\outside.epl", "C:x.epl"})
    void anEntryThatLeavesItsFolderIsRefused(String name) {
        assertThatThrownBy(() -> unpack(Archives.write(Map.of(name, new byte[1]))))
                .hasMessageContaining("would leave its folder");
        assertThat(folder.resolve("unpacked")).doesNotExist();
    }

    @Test
    void otherFilesAreRefused() {
        assertThatThrownBy(() -> unpack(new byte[] {1, 2, 3})).hasMessageContaining("damaged");
        assertThatThrownBy(() -> unpack(Archives.write(Map.of("a.epl", new byte[1]))))
                .hasMessageContaining("not a Weir application");
    }

    private Project unpack(byte[] jar) throws IOException {
        return ProjectBundle.unpack(Files.write(folder.resolve("shop.jar"), jar), folder.resolve("unpacked/shop"));
    }
}

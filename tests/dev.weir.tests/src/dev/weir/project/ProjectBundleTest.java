package dev.weir.project;

import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

package dev.weir.ide.lsp;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import dev.weir.Await;
import dev.weir.cli.Cli;
import dev.weir.ide.EditedProject;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each feature, over the standard input and output of one {@code weir lsp} process. */
class LanguageServerTest {
    private static @Nullable LspClient shared;
    private static Path rules = Path.of("");
    private static Path scratch = Path.of("");
    private static List<String> tokenTypes = List.of();

    private final LspClient client = requireNonNull(shared);

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        rules = new EditedProject(folder.resolve("a project")).file("rules.epl");
        scratch = folder.resolve("scratch.epl");
        shared = new LspClient();
        JsonElement answer = shared.result(
                "initialize",
                Map.of(
                        "capabilities",
                        Map.of(
                                "textDocument",
                                        Map.of("completion", Map.of("completionItem", Map.of("snippetSupport", true))),
                                "workspace",
                                        Map.of("workspaceEdit", Map.of("resourceOperations", List.of("rename"))))));
        tokenTypes = all(answer, "capabilities.semanticTokensProvider.legend.tokenTypes");
        shared.tell("initialized", Map.of());
        open(shared, rules, EditedProject.RULES);
        assertThat(all(shared.diagnostics(rules), "code")).isEmpty();
    }

    @AfterAll
    static void stop() throws InterruptedException {
        try (LspClient client = requireNonNull(shared)) {
            client.result("shutdown", List.of());
            client.tell("exit", List.of());
            assertThat(client.exitStatus()).isZero();
        }
    }

    @Test
    void publishesDiagnosticsAsTheTextChangesAndFixesThem() {
        Path file = scratch.resolveSibling("typing.epl");
        open(client, file, "create schema T(price int);\r\nselect '😀é', prcie from T;");
        JsonElement found = client.diagnostics(file);
        assertThat(all(found, "code")).containsExactly("UNKNOWN_PROPERTY");
        assertThat(all(found, "range.start")).containsExactly("{\"line\":1,\"character\":14}");

        Map<String, Object> range = Map.of("start", position(1, 14), "end", position(1, 19));
        JsonElement actions = client.result(
                "textDocument/codeAction",
                with(document(file), Map.of("range", range, "context", Map.of("diagnostics", List.of()))));
        assertThat(all(actions, "title")).containsExactly("Change to 'price'");
        assertThat(all(actions, "edit.changes.*.newText")).containsExactly("price");

        client.tell(
                "textDocument/didChange",
                Map.of(
                        "textDocument", Map.of("uri", file.toUri().toString(), "version", 2),
                        "contentChanges", List.of(Map.of("range", range, "text", "price"))));
        awaitCodes(file);
    }

    @Test
    void publishesForAFileThatIsNotOpenWhenAClassChanges(@TempDir Path folder) {
        EditedProject other = new EditedProject(folder);
        open(client, other.file(), EditedProject.RULES);
        client.diagnostics(other.file());

        Path pojo = TestFiles.write(
                folder, "src/shop/Alerts.java", "package shop; public class Alerts { public Alerts(int every) {} }");
        client.tell(
                "workspace/didChangeWatchedFiles",
                Map.of("changes", List.of(Map.of("uri", pojo.toUri().toString(), "type", 2))));

        awaitCodes(other.file("app.epn"), "TYPE_NOT_ACCEPTED");
        client.tell("textDocument/didClose", document(other.file()));
        awaitCodes(other.file("app.epn"));
    }

    @Test
    void completes() {
        assertThat(all(client.result("textDocument/completion", at(4, 9)), "label"))
                .containsExactly("symbol", "price", "lastSeen");
        assertThat(all(client.result("textDocument/completion", at(5, 12)), "textEdit.newText"))
                .contains("time(${1:period})");
    }

    @Test
    void hovers() {
        assertThat(all(client.result("textDocument/hover", at(4, 35)), "contents.value"))
                .containsExactly("```epl\nprice double\n```\n\nA property of Tick.");
    }

    @Test
    void goesToADefinitionInJava() {
        JsonElement found = client.result("textDocument/definition", at(10, 23));

        assertThat(all(found, "uri")).singleElement().asString().endsWith("/a%20project/src/shop/Trade.java");
        assertThat(all(found, "range.start.line")).containsExactly("1");
    }

    @Test
    void findsReferences() {
        JsonElement found = client.result(
                "textDocument/references", with(at(0, 15), Map.of("context", Map.of("includeDeclaration", false))));

        assertThat(all(found, "range.start.line")).containsExactly("0", "5", "8");
        assertThat(all(found, "uri").getFirst()).endsWith("app.epn");
    }

    @Test
    void renames() {
        assertThat(all(client.result("textDocument/prepareRename", at(0, 15)), "*.character"))
                .containsExactly("14", "18");
        assertThat(all(
                        client.result("textDocument/rename", with(at(0, 15), Map.of("newName", "Quote"))),
                        "changes.*.newText"))
                .hasSize(4)
                .containsOnly("Quote");
        assertThat(all(
                        client.result("textDocument/rename", with(at(1, 30), Map.of("newName", "Sale"))),
                        "documentChanges.newUri"))
                .singleElement()
                .asString()
                .endsWith("/src/shop/Sale.java");
        assertThat(all(client.call("textDocument/prepareRename", at(4, 1)), "error.message"))
                .containsExactly("Put the cursor on a name that the project declares.");
    }

    @Test
    void outlinesAndFolds() {
        assertThat(all(client.result("textDocument/documentSymbol", document(rules)), "name"))
                .startsWith("Tick", "Trade", "big");
        assertThat(all(client.result("textDocument/foldingRange", document(rules)), "*"))
                .containsExactly("3", "6");
    }

    @Test
    void formats() {
        open(client, scratch, "select  1 from T");

        JsonElement edits = client.result(
                "textDocument/formatting",
                with(document(scratch), Map.of("options", Map.of("tabSize", 4, "insertSpaces", true))));

        assertThat(all(edits, "newText")).containsExactly(" ", "\n");
    }

    @Test
    void colours() {
        Path file = scratch.resolveSibling("colours.epl");
        open(client, file, "/* a\nb */ create schema T();");
        int comment = tokenTypes.indexOf("comment");
        int keyword = tokenTypes.indexOf("keyword");

        assertThat(all(client.result("textDocument/semanticTokens/full", document(file)), "data"))
                .map(Integer::valueOf)
                .containsExactly(
                        0,
                        0,
                        4,
                        comment,
                        0,
                        1,
                        0,
                        4,
                        comment,
                        0,
                        0,
                        5,
                        6,
                        keyword,
                        0,
                        0,
                        7,
                        6,
                        keyword,
                        0,
                        0,
                        7,
                        1,
                        tokenTypes.indexOf("type"),
                        0);
    }

    @Test
    void endsWithAFaultWhenItsInputClosesUnannounced() {
        assertThat(Cli.weir("lsp").status()).isEqualTo(1);
    }

    /** A check that was under way at the last edit may report first. */
    private void awaitCodes(Path file, String... codes) {
        Await.equal(() -> all(client.diagnostics(file), "code"), List.of(codes));
    }

    private static void open(LspClient client, Path file, String text) {
        client.tell(
                "textDocument/didOpen",
                Map.of(
                        "textDocument",
                        Map.of("uri", file.toUri().toString(), "languageId", "epl", "version", 1, "text", text)));
    }

    private static Map<String, Object> document(Path file) {
        return Map.of("textDocument", Map.of("uri", file.toUri().toString()));
    }

    private static Map<String, Object> position(int line, int character) {
        return Map.of("line", line, "character", character);
    }

    private static Map<String, Object> at(int line, int character) {
        return with(document(rules), Map.of("position", position(line, character)));
    }

    private static Map<String, Object> with(Map<String, Object> first, Map<String, Object> second) {
        Map<String, Object> both = new HashMap<>(first);
        both.putAll(second);
        return both;
    }

    /** The values at a dotted path, in which arrays are spread out and a star stands for every member. */
    private static List<String> all(JsonElement json, String path) {
        if (json.isJsonArray()) {
            return json.getAsJsonArray().asList().stream()
                    .flatMap(element -> all(element, path).stream())
                    .toList();
        } else if (path.isEmpty()) {
            return List.of(json.isJsonPrimitive() ? json.getAsString() : json.toString());
        }
        String[] step = (path + ".").split("\\.", 2);
        return json.getAsJsonObject().entrySet().stream()
                .filter(member -> step[0].equals("*") || step[0].equals(member.getKey()))
                .flatMap(member -> all(member.getValue(), step[1].replaceFirst("\\.$", "")).stream())
                .toList();
    }
}

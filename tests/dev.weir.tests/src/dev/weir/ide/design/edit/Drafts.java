package dev.weir.ide.design.edit;

/** Networks on one line, where a semicolon stands for a line break. */
final class Drafts {
    private Drafts() {}

    static Draft draft(String text) {
        return Draft.of(text.replace(';', '\n'));
    }

    static String shown(Draft draft) {
        return draft.text().replace('\n', ';');
    }
}

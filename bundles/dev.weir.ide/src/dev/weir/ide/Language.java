package dev.weir.ide;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Epl;
import dev.weir.epl.SourceFile;
import dev.weir.epl.format.EplFormatter;
import dev.weir.epl.format.TextEdit;
import dev.weir.epl.syntax.Keywords;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epn.syntax.NetworkFormatter;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.Quoting;
import dev.weir.project.FileTree;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The two languages that the editor knows. */
public enum Language {
    EPL,
    EPN;

    /** The letters are those that EPL's lexer takes, which leaves out a few, such as µ. */
    private static final Pattern PLAIN_NAME =
            Pattern.compile("(?!\\d)[\\w$[\\p{L}&&[\\x{C0}-\\x{1FFF}\\x{3040}-\\x{D7FF}]]]+");

    /** Whether a file holds rules or a network, going by its name. */
    public static boolean isSource(Path file) {
        return FileTree.hasSuffix(file, ".epl") || FileTree.hasSuffix(file, ".epn");
    }

    /** Any file that is not a network is read as rules. */
    public static Language of(Path file) {
        return FileTree.hasSuffix(file, ".epn") ? EPN : EPL;
    }

    /** The edits that format a text. They change only white space, and nothing in a statement with a syntax error. */
    public List<TextEdit> format(String text) {
        return this == EPN
                ? NetworkFormatter.format(text)
                : EplFormatter.edits(ModuleSyntax.parse(new SourceFile("", text)));
    }

    /** A name as this language writes it: in backticks if it is reserved or holds unusual characters. */
    public String spell(String name) {
        if (this == EPN) {
            return Quoting.name(name);
        }
        boolean plain =
                PLAIN_NAME.matcher(name).matches() && !Keywords.RESERVED.contains(name.toLowerCase(Locale.ROOT));
        return plain ? name : "`" + name + "`";
    }

    public List<Diagnostic> syntaxErrors(SourceFile file) {
        return this == EPN ? NetworkSyntax.parse(file).errors() : Epl.checkSyntax(file);
    }
}

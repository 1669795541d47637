package dev.weir.ui.editor.source;

import org.eclipse.core.filebuffers.IDocumentSetupParticipant;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.rules.EndOfLineRule;
import org.eclipse.jface.text.rules.FastPartitioner;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.MultiLineRule;
import org.eclipse.jface.text.rules.RuleBasedPartitionScanner;
import org.eclipse.jface.text.rules.SingleLineRule;
import org.eclipse.jface.text.rules.Token;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;

/** Matches brackets, passing over those in comments and quotes. */
public final class Brackets extends DefaultCharacterPairMatcher {
    private static final String PARTITIONING = "dev.weir.quoting";
    private static final String QUOTED = "dev.weir.quoted";

    public Brackets() {
        super("()[]{}".toCharArray(), PARTITIONING, true);
    }

    /** Tells a new document's code from its comments and quotes. */
    public static final class Setup implements IDocumentSetupParticipant {
        @Override
        public void setup(IDocument document) {
            var quoted = new Token(QUOTED);
            var scanner = new RuleBasedPartitionScanner();
            scanner.setPredicateRules(new IPredicateRule[] {
                new EndOfLineRule("//", quoted),
                new MultiLineRule("/*", "*/", quoted, (char) 0, true),
                new SingleLineRule("\"", "\"", quoted, '\\'),
                new SingleLineRule("'", "'", quoted, '\\'),
                new SingleLineRule("`", "`", quoted)
            });
            var partitioner = new FastPartitioner(scanner, new String[] {QUOTED});
            ((IDocumentExtension3) document).setDocumentPartitioner(PARTITIONING, partitioner);
            partitioner.connect(document);
        }
    }
}

package dev.weir.ui.editor.analysis;

import dev.weir.ide.Language;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;

/** The current text of every open rules or network file, saved or not, for any thread to read. */
final class OpenTexts extends FileBufferAdapter {
    private final Map<Path, String> texts = new ConcurrentHashMap<>();
    private final Map<IFileBuffer, Follower> followers = new ConcurrentHashMap<>();
    private final Consumer<Path> onChange;

    OpenTexts(Consumer<Path> onChange) {
        this.onChange = onChange;
    }

    void start() {
        ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
        buffers.addFileBufferListener(this);
        Stream.concat(Stream.of(buffers.getFileBuffers()), Stream.of(buffers.getFileStoreFileBuffers()))
                .forEach(this::bufferCreated);
    }

    Map<Path, String> snapshot() {
        return Map.copyOf(texts);
    }

    @Override
    public void bufferCreated(IFileBuffer buffer) {
        Optional<Path> path = SourceFile.pathOf(buffer).filter(Language::isSource);
        if (buffer instanceof ITextFileBuffer text && path.isPresent()) {
            var follower = new Follower(path.get(), text.getDocument());
            if (followers.putIfAbsent(buffer, follower) == null) {
                // Prenotified, so that the text is here before any other listener asks a question about it.
                follower.document.addPrenotifiedDocumentListener(follower);
                follower.copyText();
            }
        }
    }

    @Override
    public void bufferDisposed(IFileBuffer buffer) {
        Follower follower = followers.remove(buffer);
        if (follower != null) {
            follower.document.removePrenotifiedDocumentListener(follower);
            texts.remove(follower.path);
            onChange.accept(follower.path);
        }
    }

    private final class Follower implements IDocumentListener {
        private final Path path;
        private final IDocument document;

        Follower(Path path, IDocument document) {
            this.path = path;
            this.document = document;
        }

        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {}

        @Override
        public void documentChanged(DocumentEvent event) {
            copyText();
        }

        void copyText() {
            texts.put(path, document.get());
            onChange.accept(path);
        }
    }
}

package dev.weir.ui.editor.analysis;

import dev.weir.ide.LanguageService;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.jface.text.IDocument;
import org.jspecify.annotations.Nullable;

/** A rules or network file, and the way to its project's language service. */
public record SourceFile(Path path) {
    /** Empty for a document that is not a local file, such as an old revision in a comparison. */
    public static Optional<SourceFile> of(@Nullable IDocument document) {
        return Optional.ofNullable(document)
                .map(FileBuffers.getTextFileBufferManager()::getTextFileBuffer)
                .flatMap(SourceFile::pathOf)
                .map(SourceFile::new);
    }

    static Optional<Path> pathOf(IFileBuffer buffer) {
        return Optional.ofNullable(buffer.getFileStore())
                .map(IFileStore::toURI)
                .filter(uri -> "file".equals(uri.getScheme()))
                .map(Path::of);
    }

    /** The service, told of every edit so far. It may be busy, so this is not for the UI thread. */
    public LanguageService service() {
        return Analysis.get().sessionFor(path).service();
    }
}

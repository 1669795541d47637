package dev.weir.ide.symbols;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.weir.api.extension.EplName;
import dev.weir.epl.Range;
import dev.weir.ide.Location;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** The classes, members and constructor parameters that one Java file names, as the JDK's compiler resolves them. */
final class JavaOccurrences extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Trees trees;
    private final Elements elements;
    private final SourcePositions positions;
    private final CompilationUnitTree unit;
    private final Path file;
    private final String text;
    private final Set<Occurrence> found = new LinkedHashSet<>();

    private JavaOccurrences(JavacTask task, CompilationUnitTree unit, Path file, String text) {
        this.trees = Trees.instance(task);
        this.elements = task.getElements();
        this.positions = trees.getSourcePositions();
        this.unit = unit;
        this.file = file;
        this.text = text;
    }

    static Set<Occurrence> in(JavacTask task, CompilationUnitTree unit, Path file, String text) {
        JavaOccurrences scanner = new JavaOccurrences(task, unit, file, text);
        scanner.scan(unit, null);
        return scanner.found;
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        declared(tree.getSimpleName(), tree, tree.getModifiers());
        return super.visitClass(tree, unused);
    }

    /** The text of an {@code @EplName} declares the name by which rules call the class. */
    @Override
    public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
        if (tree.getAnnotationType().toString().matches("(.*\\.)?" + EplName.class.getSimpleName())) {
            for (ExpressionTree argument : tree.getArguments()) {
                if (argument instanceof AssignmentTree element
                        && element.getVariable().toString().equals("value")
                        && element.getExpression() instanceof LiteralTree literal
                        && literal.getValue() instanceof String name) {
                    Range quoted = Range.between((int) positions.getStartPosition(unit, literal) + 1, end(literal) - 1);
                    found.add(Occurrence.of(Key.ofExtension(name), file, quoted, true));
                }
            }
        }
        return super.visitAnnotation(tree, unused);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        if (tree.getReturnType() != null) {
            declared(tree.getName(), tree, tree.getReturnType());
        } else if (trees.getElement(getCurrentPath()) instanceof Element constructor && end(tree) > 0) {
            Element type = requireNonNull(constructor.getEnclosingElement());
            nameAfter(type.getSimpleName(), tree, tree.getModifiers()).ifPresent(range -> add(type, range, false));
        }
        return super.visitMethod(tree, unused);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        declared(tree.getName(), tree, tree.getType());
        return super.visitVariable(tree, unused);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
        used(tree.getName(), tree);
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
        used(tree.getIdentifier(), tree);
        return super.visitMemberSelect(tree, unused);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        used(tree.getName(), tree);
        return super.visitMemberReference(tree, unused);
    }

    private void used(CharSequence name, Tree tree) {
        int start = end(tree) - name.length();
        if (start >= 0 && text.startsWith(name.toString(), start)) {
            add(trees.getElement(getCurrentPath()), new Range(start, name.length()), false);
        }
    }

    private void declared(CharSequence name, Tree tree, @Nullable Tree before) {
        nameAfter(name, tree, before).ifPresent(range -> add(trees.getElement(getCurrentPath()), range, true));
    }

    /** The tree API has no position for a declaration's name, so this finds it after the modifiers or the type. */
    private Optional<Range> nameAfter(CharSequence name, Tree declaration, @Nullable Tree before) {
        int start = (int) Math.max(positions.getStartPosition(unit, declaration), before == null ? -1 : end(before));
        if (start < 0 || name.isEmpty()) {
            return Optional.empty();
        }
        Matcher word = Pattern.compile("(?<![\\w$])" + Pattern.quote(name.toString()) + "(?![\\w$])")
                .matcher(text);
        return word.find(start) && (end(declaration) < 0 || word.end() <= end(declaration))
                ? Optional.of(Range.between(word.start(), word.end()))
                : Optional.empty();
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private void add(@Nullable Element element, Range range, boolean declaration) {
        if (element instanceof TypeElement type) {
            found.add(Occurrence.of(Key.ofClass(binaryName(type)), file, range, declaration));
        } else if (element != null && element.getEnclosingElement() instanceof TypeElement owner) {
            String name = element.getSimpleName().toString();
            found.add(
                    element.getKind() == ElementKind.METHOD
                                    && !element.getModifiers().contains(Modifier.STATIC)
                                    && owner.getKind() != ElementKind.RECORD
                            ? Occurrence.ofMethod(binaryName(owner), name, new Location(file, range), declaration)
                            : Occurrence.of(
                                    new Key(Key.Kind.MEMBER, binaryName(owner), name), file, range, declaration));
        } else if (element != null
                && element.getKind() == ElementKind.PARAMETER
                && element.getEnclosingElement() instanceof Element constructor
                && constructor.getKind() == ElementKind.CONSTRUCTOR
                && constructor.getEnclosingElement() instanceof TypeElement owner) {
            // The parameters of a record's constructor must be named like its components.
            Key.Kind kind = owner.getKind() == ElementKind.RECORD ? Key.Kind.MEMBER : Key.Kind.SETTING;
            found.add(Occurrence.of(
                    new Key(kind, binaryName(owner), element.getSimpleName().toString()), file, range, declaration));
        }
    }

    private String binaryName(TypeElement type) {
        return elements.getBinaryName(type).toString();
    }
}

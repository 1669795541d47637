package dev.weir.epl.format;

import dev.weir.epl.ast.AndTerm;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.CaseBranch;
import dev.weir.epl.ast.CaseWhen;
import dev.weir.epl.ast.CategorySpec;
import dev.weir.epl.ast.ColumnList;
import dev.weir.epl.ast.Conjunction;
import dev.weir.epl.ast.ContextSpec;
import dev.weir.epl.ast.CreateContext;
import dev.weir.epl.ast.CreateWindow;
import dev.weir.epl.ast.DeleteRows;
import dev.weir.epl.ast.DerivedSource;
import dev.weir.epl.ast.Disjunction;
import dev.weir.epl.ast.ExpressionDeclaration;
import dev.weir.epl.ast.InTest;
import dev.weir.epl.ast.InsertClause;
import dev.weir.epl.ast.JoinClause;
import dev.weir.epl.ast.LimitClause;
import dev.weir.epl.ast.MergeCase;
import dev.weir.epl.ast.MergeRows;
import dev.weir.epl.ast.MergeStep;
import dev.weir.epl.ast.NestedContext;
import dev.weir.epl.ast.OnTrigger;
import dev.weir.epl.ast.Operation;
import dev.weir.epl.ast.OrTerm;
import dev.weir.epl.ast.OutputClause;
import dev.weir.epl.ast.PatternSource;
import dev.weir.epl.ast.PatternTerm;
import dev.weir.epl.ast.RecognizeClause;
import dev.weir.epl.ast.RetainClause;
import dev.weir.epl.ast.RowDefinition;
import dev.weir.epl.ast.SchemaOption;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.SequenceStep;
import dev.weir.epl.ast.SetItem;
import dev.weir.epl.ast.SetVariables;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.ast.Subselect;
import dev.weir.epl.ast.UpdateRows;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Where a statement's lines may break. */
final class Breaks {
    private Breaks() {}

    static @Nullable Break between(Leaf left, Leaf right) {
        if (right.closes() && isBlock(right.owner())) {
            return left.opens() ? null : Break.CLOSE;
        } else if (left.opens() && isBlock(left.owner())) {
            return Break.OPEN;
        } else if (startsPart(right)) {
            return Break.PREAMBLE;
        } else if (right.starts().stream().anyMatch(Breaks::isOneOfSeveralQueries)) {
            return Break.BRANCH;
        } else if (startsClause(right)) {
            return Break.CLAUSE;
        } else if (startsSubclause(right)) {
            return isInNestedContext(right) ? Break.ARROW : Break.SUBCLAUSE;
        } else if (left.is(",")) {
            return left.isIn(ColumnList.class) ? Break.ITEM : Break.LIST;
        } else if (right.startsOneOf(SelectItem.class, SetItem.class, RowDefinition.class) && !left.opens()) {
            return Break.LIST;
        }
        return inExpression(right);
    }

    private static @Nullable Break inExpression(Leaf leaf) {
        if (leaf.startsOneOf(SequenceStep.class)
                || leaf.is("where", "select") && leaf.isIn(MergeStep.class)
                || leaf.is("on") && leaf.isIn(JoinClause.class)) {
            return Break.ARROW;
        } else if (leaf.isIn(Disjunction.class, OrTerm.class)) {
            return Break.OR;
        } else if (leaf.isIn(Conjunction.class, AndTerm.class)) {
            return Break.AND;
        } else if (leaf.is("where", "within", "while", "until") && leaf.isIn(PatternTerm.class)) {
            return Break.GUARD;
        } else if (leaf.startsOneOf(CaseBranch.class) || leaf.is("else")) {
            return Break.OPEN;
        } else if (leaf.closes() && leaf.isIn(CaseWhen.class)) {
            return Break.CLOSE;
        }
        return leaf.isIn(Operation.class) ? Break.OPERATOR : null;
    }

    private static boolean isInNestedContext(Leaf leaf) {
        EObject part = leaf.starts().isEmpty() ? leaf.owner() : leaf.starts().getFirst();
        return Stream.iterate(part.eContainer(), Objects::nonNull, EObject::eContainer)
                .anyMatch(NestedContext.class::isInstance);
    }

    private static boolean isBlock(EObject owner) {
        return owner instanceof ColumnList
                || owner instanceof PatternSource
                || owner instanceof Subselect
                || owner instanceof DerivedSource
                || owner instanceof RecognizeClause
                || owner instanceof ExpressionDeclaration
                || owner instanceof Arguments arguments && arguments.getQuery() != null
                || owner instanceof InTest test && test.getQuery() != null;
    }

    /** An annotation, a declared expression, the context or the body. */
    private static boolean startsPart(Leaf leaf) {
        return leaf.is("context") && leaf.isIn(StatementSyntax.class)
                || leaf.starts().stream()
                        .anyMatch(element -> element.eContainer() instanceof StatementSyntax && !isCreation(element))
                || leaf.is("create");
    }

    private static boolean isCreation(EObject element) {
        return element.eClass().getName().startsWith("Create")
                || element instanceof ExpressionDeclaration
                        && element.eContainingFeature().getName().equals("body");
    }

    private static boolean isOneOfSeveralQueries(EObject element) {
        return element instanceof SelectQuery
                && element.eContainer() instanceof OnTrigger on
                && on.getQueries().size() > 1;
    }

    private static boolean startsClause(Leaf leaf) {
        return leaf.isIn(SelectQuery.class)
                        && leaf.is("select", "from", "matching", "where", "group", "having", "order", "for", "values")
                || leaf.isIn(UpdateRows.class, DeleteRows.class, MergeRows.class) && leaf.is("set", "where")
                || leaf.isIn(RecognizeClause.class)
                        && leaf.is("measures", "all", "after", "pattern", "interval", "define")
                || leaf.startsOneOf(
                        InsertClause.class,
                        RecognizeClause.class,
                        OutputClause.class,
                        LimitClause.class,
                        MergeCase.class)
                || leaf.startsOneOf(UpdateRows.class, DeleteRows.class, MergeRows.class, SetVariables.class);
    }

    private static boolean startsSubclause(Leaf leaf) {
        return leaf.startsOneOf(JoinClause.class) && !leaf.is(",")
                || leaf.startsOneOf(RetainClause.class, SchemaOption.class, NestedContext.class, CategorySpec.class)
                || leaf.startsOneOf(ContextSpec.class)
                        && leaf.starts().getFirst().eContainer() instanceof CreateContext
                || leaf.isIn(ContextSpec.class)
                        && leaf.is("initiated", "terminated", "end", "from")
                        && leaf.starts().isEmpty()
                || leaf.isIn(MergeCase.class) && leaf.is("then")
                || leaf.isIn(CreateWindow.class) && leaf.is("select", "insert");
    }
}

package dev.weir.epl.format;

import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.ColumnList;
import dev.weir.epl.ast.ContainedSpec;
import dev.weir.epl.ast.ContextSchedule;
import dev.weir.epl.ast.CreateIndex;
import dev.weir.epl.ast.CreateWindow;
import dev.weir.epl.ast.DynamicStep;
import dev.weir.epl.ast.EventTerm;
import dev.weir.epl.ast.EveryTerm;
import dev.weir.epl.ast.ExpressionDeclaration;
import dev.weir.epl.ast.IndexStep;
import dev.weir.epl.ast.InsertClause;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.NewObject;
import dev.weir.epl.ast.NumberLiteral;
import dev.weir.epl.ast.Operation;
import dev.weir.epl.ast.OutputClause;
import dev.weir.epl.ast.Placeholder;
import dev.weir.epl.ast.RowPermutation;
import dev.weir.epl.ast.RowRepeat;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.SequenceStep;
import dev.weir.epl.ast.Signed;
import dev.weir.epl.ast.Star;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.epl.ast.TypeName;
import dev.weir.epl.ast.WindowChain;
import dev.weir.epl.syntax.Token;
import org.eclipse.emf.ecore.EObject;

/** Whether a space separates two tokens on a line. */
final class Spacing {
    private Spacing() {}

    static boolean between(Leaf left, Leaf right) {
        if (left.is(":") && left.owner() instanceof Argument || right.is(":") && right.owner() instanceof Argument) {
            // Either the named argument "filter: x" or the range "1:5", which only the analyzer can tell apart.
            return left.token().end() < right.token().offset();
        }
        if (right.is(".") && left.token().kind() == Token.Kind.NUMBER
                || left.is("-", "+") && right.is("-", "+")
                || left.is("as")) {
            return true;
        }
        return !clingsToNext(left) && !clingsToPrevious(right) && !isOneWord(left, right);
    }

    private static boolean clingsToNext(Leaf leaf) {
        return leaf.is("(", "[", ".", "#", "@", ":")
                || leaf.is("{") && !leaf.isIn(ExpressionDeclaration.class)
                || leaf.is("-", "+") && leaf.isIn(Signed.class, SequenceStep.class)
                || leaf.is("<") && leaf.isIn(TypeName.class)
                || leaf.is(",") && leaf.isIn(RowRepeat.class)
                || isJoiner(leaf);
    }

    private static boolean clingsToPrevious(Leaf leaf) {
        return leaf.is(",", ";", ")", "]", ".", "#", ":")
                || leaf.is("}") && !leaf.isIn(ExpressionDeclaration.class)
                || leaf.is("@") && leaf.owner().eContainer() instanceof EventTerm
                || leaf.is("(") && isCall(leaf.owner())
                || leaf.is("[") && leaf.isIn(IndexStep.class, ContainedSpec.class, TypeName.class, NewObject.class)
                || leaf.is("<", ">") && leaf.isIn(TypeName.class, SequenceStep.class)
                || leaf.is("*", "+", "?", "{") && leaf.isIn(RowRepeat.class, DynamicStep.class)
                || isJoiner(leaf);
    }

    private static boolean isOneWord(Leaf left, Leaf right) {
        return left.owner() == right.owner() && left.owner() instanceof Placeholder;
    }

    /** As in {@code a=Tick}, {@code every-distinct}, {@code retain-union} and a schedule's step. */
    private static boolean isJoiner(Leaf leaf) {
        return leaf.is("=") && leaf.isIn(EventTerm.class)
                || leaf.is("-") && leaf.isIn(EveryTerm.class, WindowChain.class, StreamSpec.class)
                || leaf.is("/")
                        && leaf.owner() instanceof Operation step
                        && step.getOperands().getFirst() instanceof Star
                        && step.getOperands().get(1) instanceof NumberLiteral;
    }

    private static boolean isCall(EObject parenthesized) {
        EObject parent = parenthesized.eContainer();
        return switch (parenthesized) {
            case Arguments arguments ->
                !(parent instanceof ContextSchedule
                        || parent instanceof OutputClause
                        || parent instanceof SelectQuery
                        || parent instanceof Name name
                                && (arguments.getQuery() != null
                                        || name.getName().matches("(?i)all|any|some")));
            case ColumnList columns -> !(parent instanceof CreateWindow);
            default ->
                parenthesized instanceof InsertClause
                        || parenthesized instanceof CreateIndex
                        || parenthesized instanceof RowPermutation;
        };
    }
}

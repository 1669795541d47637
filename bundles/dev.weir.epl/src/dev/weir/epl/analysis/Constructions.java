package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.ast.ArrayLiteral;
import dev.weir.epl.ast.CaseBranch;
import dev.weir.epl.ast.CaseWhen;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.NewObject;
import dev.weir.epl.ast.NewStruct;
import dev.weir.epl.ast.SetItem;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code case}, arrays and {@code new}. */
final class Constructions {
    private static final int MAX_NEW_ARRAY = 1_000;

    private Constructions() {}

    static Expr caseWhen(CaseWhen node, Scope scope) {
        Expr subject = node.getValue() == null ? null : Expressions.of(node.getValue(), scope);
        List<Expr> conditions = new ArrayList<>();
        List<Expression> results = new ArrayList<>();
        for (CaseBranch branch : node.getBranches()) {
            Expression when = branch.getCondition();
            conditions.add(
                    subject == null
                            ? Expressions.condition(when, scope)
                            : Conditions.compare(
                                    when,
                                    Expr.Comparison.Operator.IS,
                                    subject,
                                    Expressions.of(when, scope, subject.type())));
            results.add(branch.getResult());
        }
        if (node.getOtherwise() != null) {
            results.add(node.getOtherwise());
        }
        List<Expr> values = Expressions.peers(results, scope, null);
        Type type = Expressions.common(values, results, "The results of 'case'");
        if (type == Scalar.NULL) {
            throw Rejection.of(node, EplCode.TYPE_MISMATCH, "Every result of this 'case' is null. Give one a value.");
        }
        List<Expr.Case.When> branches = IntStream.range(0, conditions.size())
                .mapToObj(i -> new Expr.Case.When(conditions.get(i), Conversions.convert(values.get(i), type)))
                .toList();
        return new Expr.Case(
                branches,
                node.getOtherwise() == null ? Terms.nothing(type) : Conversions.convert(values.getLast(), type));
    }

    static Expr array(ArrayLiteral node, Scope scope, @Nullable Type hint) {
        Type wanted = hint instanceof ArrayType array ? array.element() : null;
        List<Expr> items = Expressions.peers(node.getItems(), scope, wanted);
        Type type = Scalar.NULL;
        for (Expr item : items) {
            type = Objects.requireNonNullElse(Conversions.common(type, item.type()), Scalar.OBJECT);
        }
        return array(items, type != Scalar.NULL ? type : wanted != null ? wanted : Scalar.OBJECT);
    }

    static Expr array(List<Expr> items, Type element) {
        List<Expr> converted = Conversions.convertAll(items, element);
        return element instanceof Scalar && converted.stream().allMatch(Expr.Constant.class::isInstance)
                ? new Expr.Constant(
                        new ArrayType(element),
                        converted.stream()
                                .map(item -> ((Expr.Constant) item).value())
                                .toList())
                : new Expr.Call(Builtin.ARRAY, converted, new ArrayType(element));
    }

    static Expr struct(NewStruct node, Scope scope) {
        Map<String, Expr> columns = new LinkedHashMap<>();
        for (SetItem field : node.getFields()) {
            if (field.getValue() != null && Expressions.word(field.getTarget()) == null) {
                throw Rejection.of(
                        field.getTarget(), EplCode.SYNTAX, "Expected a name before '=', as in new {total = a + b}.");
            }
            String name = ColumnNames.of(field.getTarget());
            if (columns.put(
                            name,
                            Expressions.of(field.getValue() != null ? field.getValue() : field.getTarget(), scope))
                    != null) {
                throw Rejection.of(
                        field.getTarget(),
                        EplCode.DUPLICATE_NAME,
                        "There are two fields named '" + name + "'. Rename one.");
            }
        }
        return Terms.row(Terms.ANONYMOUS, columns);
    }

    static Expr object(NewObject node, Scope scope) {
        if (node.getArguments() != null) {
            return JavaCalls.construct(node, scope);
        }
        Type element = TypeNames.named(node.getType(), node, "type", scope);
        if (node.getSize() == null) {
            return array(
                    node.getItems().stream()
                            .map(item -> Expressions.as(element, item, scope))
                            .toList(),
                    element);
        }
        int size = Expressions.constant(0, node.getSize(), scope);
        if (size > MAX_NEW_ARRAY) {
            throw Rejection.of(
                    node.getSize(),
                    EplCode.OUT_OF_RANGE,
                    "This is " + size + ". It must be " + MAX_NEW_ARRAY + " or less.");
        }
        Expr zero = Conversions.isNumber(element)
                ? Expr.Constant.of(0)
                : element == Scalar.BOOLEAN ? new Expr.Constant(element, false) : Terms.nothing(element);
        return array(Collections.nCopies(size, zero), element);
    }
}

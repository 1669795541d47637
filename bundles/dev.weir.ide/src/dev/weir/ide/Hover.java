package dev.weir.ide;

import dev.weir.epl.Range;

/**
 * What to say about the text under the pointer.
 *
 * @param signature one or more lines of code, such as {@code price: double}
 * @param description plain sentences; may be empty
 * @param example EPL; may be empty
 */
public record Hover(Range range, String signature, String description, String example) {
    public String markdown() {
        return markdown(signature, description, example);
    }

    public static String markdown(String signature, String description, String example) {
        return (codeBlock(signature) + description.replaceAll("[\\\\*_<\\[`]", "\\\\$0") + "\n\n" + codeBlock(example))
                .stripTrailing();
    }

    /** Users' names can hold backticks, so the block is indented and not fenced when they could end a fence. */
    private static String codeBlock(String code) {
        if (code.isEmpty()) {
            return "";
        }
        return code.contains("```") ? code.indent(4) + "\n" : "```epl\n" + code + "\n```\n\n";
    }
}

package dev.weir.ui.editor.widgets;

import dev.weir.epl.Range;
import dev.weir.ide.Highlight;
import dev.weir.ide.Language;
import dev.weir.ide.LanguageService;
import dev.weir.ui.editor.source.Palette;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Font;

/** Shows Markdown in a text widget, with its rules coloured. It needs no browser, and HTML stays text. */
public final class Markdown extends AbstractVisitor {
    private final StyledText widget;
    private final List<Range> codeBlocks = new ArrayList<>();

    private Markdown(StyledText widget) {
        this.widget = widget;
    }

    /** Returns where the code blocks are. The style of a link has its destination as its data. */
    public static List<Range> show(String markdown, StyledText widget) {
        widget.setText("");
        var shown = new Markdown(widget);
        Parser.builder().build().parse(markdown).accept(shown);
        return shown.codeBlocks;
    }

    @Override
    public void visit(Heading heading) {
        int start = startBlock();
        visitChildren(heading);
        setFont(start, heading.getLevel() == 1 ? JFaceResources.getHeaderFont() : JFaceResources.getBannerFont());
    }

    @Override
    public void visit(Paragraph paragraph) {
        if (paragraph.getParent() instanceof ListItem item && paragraph.getPrevious() == null) {
            widget.append(item.getPrevious() == null ? blockBreak() + "• " : "\n• ");
        } else {
            startBlock();
        }
        visitChildren(paragraph);
    }

    @Override
    public void visit(FencedCodeBlock code) {
        appendCode(code.getLiteral(), code.getInfo().isEmpty() || code.getInfo().startsWith("epl"));
    }

    @Override
    public void visit(IndentedCodeBlock code) {
        appendCode(code.getLiteral(), true);
    }

    @Override
    public void visit(HtmlBlock html) {
        startBlock();
        widget.append(html.getLiteral());
    }

    @Override
    public void visit(HtmlInline html) {
        widget.append(html.getLiteral());
    }

    @Override
    public void visit(Text text) {
        widget.append(text.getLiteral());
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        widget.append(" ");
    }

    @Override
    public void visit(Code code) {
        int start = widget.getCharCount();
        widget.append(code.getLiteral());
        setFont(start, JFaceResources.getTextFont());
    }

    @Override
    public void visit(StrongEmphasis emphasis) {
        int start = widget.getCharCount();
        visitChildren(emphasis);
        widget.setStyleRange(new StyleRange(start, widget.getCharCount() - start, null, null, SWT.BOLD));
    }

    @Override
    public void visit(Link link) {
        int start = widget.getCharCount();
        visitChildren(link);
        var style = new StyleRange(start, widget.getCharCount() - start, null, null);
        style.underline = true;
        style.underlineStyle = SWT.UNDERLINE_LINK;
        style.data = link.getDestination();
        widget.setStyleRange(style);
    }

    private void appendCode(String literal, boolean isRules) {
        String code = literal.strip();
        int start = startBlock();
        widget.append(code);
        codeBlocks.add(new Range(start, code.length()));
        setFont(start, JFaceResources.getTextFont());
        if (isRules) {
            for (Highlight token : LanguageService.tokens(Language.EPL, code)) {
                StyleRange style = Palette.styleRange(
                        token.style(),
                        start + token.range().offset(),
                        token.range().length());
                style.font = JFaceResources.getTextFont();
                widget.setStyleRange(style);
            }
        }
    }

    /** Returns the block's offset. */
    private int startBlock() {
        widget.append(blockBreak());
        return widget.getCharCount();
    }

    private String blockBreak() {
        return widget.getCharCount() == 0 ? "" : "\n\n";
    }

    private void setFont(int start, Font font) {
        var style = new StyleRange(start, widget.getCharCount() - start, null, null);
        style.font = font;
        widget.setStyleRange(style);
    }
}

package dev.weir.latency.report;

/** The frame of a report that needs nothing else: no script, no font, no network. */
public final class HtmlPage {
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>%1$s</title>
            <style>
            :root { color-scheme: light dark; --accent: #2f7ed8; --warn: #d9534f; --faint: #8884 }
            body { font: 14px/1.5 system-ui, sans-serif; max-width: 76em; margin: 2em auto; padding: 0 1em }
            h2 { margin-top: 2em }
            table { border-collapse: collapse; width: 100%%; font-variant-numeric: tabular-nums }
            th, td { padding: .25em .7em; border-bottom: 1px solid var(--faint); text-align: right; white-space: nowrap }
            th:first-child, td:first-child, .figures td:last-child { text-align: left; white-space: normal }
            svg { width: 100%%; height: auto; font-size: 10px } svg text { fill: currentColor }
            .grid { stroke: var(--faint) } .bar { fill: var(--accent) }
            .broken { color: var(--warn); white-space: pre-line } .aside { margin: .4em 0; opacity: .7 }
            .waterfall { width: 35%% } .waterfall div { background: var(--accent); height: .8em; min-width: 1px }
            .bars { margin-bottom: 1.5em } .bars td { border: 0 } .bars th { text-align: left }
            .bars .waterfall { width: 28%% } .figures td:last-child { min-width: 12em }
            .waterfall .peer { background: gray } .waterfall .latency { background: #e59a1d }
            summary { cursor: pointer; padding: .2em 0 }
            details > * + * { margin: .5em 0 .5em 1.2em; max-width: calc(100%% - 1.2em); overflow-x: auto }
            </style>
            <h1>%1$s</h1>
            %2$s
            </html>
            """;

    private HtmlPage() {}

    /** @param title plain text */
    public static String of(String title, String bodyHtml) {
        return PAGE.formatted(escape(title), bodyHtml);
    }

    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}

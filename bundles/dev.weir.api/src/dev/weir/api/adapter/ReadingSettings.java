package dev.weir.api.adapter;

/** The declarations that {@code KIND.reads} stands for. A reader's message names these settings as the way out. */
final class ReadingSettings {
    static final String OF_MESSAGES = """
            zone.help = For reading, the time zone of times that have no offset, if not UTC.
            dateOrder.choices = dmy, mdy
            dateOrder.help = How to read a date such as 03/04/2026.
            dateFormat.help = A java.time pattern for dates in an unusual form.
            serialDates.help = The columns, between commas, whose numbers are a spreadsheet's serial dates, such as 46085.5.
            decimal.choices = point, comma
            decimal.help = How to read numbers such as 1,234 and 1.234.
            separator.help = For reading, the character between CSV values, or tab.
            columns.help = For reading, the names of the CSV columns, between commas, where no header gives them.
            """;

    /** What a whole file or body needs besides. */
    static final String OF_FILES = """
            headerLine.type = integer
            headerLine.help = The line that names the columns.
            records.help = The key under which a JSON file has its records.
            encoding.help = The encoding, if it is not UTF-8, UTF-16 or Windows-1252.
            """;

    private ReadingSettings() {}
}

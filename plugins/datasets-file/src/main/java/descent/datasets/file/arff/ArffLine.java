package descent.datasets.file.arff;

import descent.api.BadInput;
import descent.datasets.file.faults.Messages;

/** Splits one line of an ARFF file into values and braces. Commas and spaces separate, and % starts a comment. */
final class ArffLine {
    private final String text;
    private final long number;
    private int at;
    private boolean quoted;

    ArffLine(String text, long number) {
        this.text = text;
        this.number = number;
    }

    long number() {
        return number;
    }

    boolean atEnd() {
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
        return at == text.length() || text.charAt(at) == '%';
    }

    /** Takes this character if it comes next. */
    boolean take(char expected) {
        boolean found = !atEnd() && text.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }

    /**
     * The next value, with the comma after it taken too; empty if a comma comes first.
     *
     * @param what is wanted here, for the message if it is absent
     */
    String value(String what) {
        if (atEnd() || text.charAt(at) == '{' || text.charAt(at) == '}') {
            throw fault("expected " + what + (atEnd() ? " before the end of the line." : " before the brace."));
        }
        quoted = text.charAt(at) == '\'' || text.charAt(at) == '"';
        String value = quoted ? inQuotes() : bare();
        take(',');
        return value;
    }

    /** Whether the last value was in quotes, which makes a question mark a category. */
    boolean wasQuoted() {
        return quoted;
    }

    private String bare() {
        int start = at;
        while (at < text.length() && !endsValue(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    private static boolean endsValue(char c) {
        return c <= ' ' || c == ',' || c == '{' || c == '}' || c == '%';
    }

    private String inQuotes() {
        char quote = text.charAt(at++);
        StringBuilder value = new StringBuilder();
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == quote) {
                return value.toString().strip();
            }
            value.append(c == '\\' && at < text.length() ? unescape(text.charAt(at++)) : c);
        }
        throw fault("a quote is not closed.");
    }

    private static char unescape(char c) {
        return switch (c) {
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            default -> c;
        };
    }

    BadInput fault(String cause) {
        return Messages.atLine(number, cause);
    }
}

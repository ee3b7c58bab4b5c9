package descent.datasets.file.csv;

import java.util.List;
import java.util.regex.Pattern;

/**
 * How the cells of a delimited file are told apart.
 *
 * @param separator a space stands for any run of spaces and tabs
 * @param padded whether spaces stand around quoted cells, which takes a slower parser
 */
record CsvDialect(char separator, boolean padded) {
    /** The dialects that a file with this start may have. The comma comes first, to win a tie. */
    static List<CsvDialect> candidates(String head) {
        return ",\t;| "
                .chars()
                .filter(c -> c == ',' || head.indexOf(c) >= 0)
                .mapToObj(c -> new CsvDialect((char) c, c != ' ' && isPadded(head, (char) c)))
                .toList();
    }

    private static boolean isPadded(String head, char separator) {
        return Pattern.compile("(?m)(^|[" + separator + "]) ++\"|\" ++($|[" + separator + "])")
                .matcher(head)
                .find();
    }

    boolean spaced() {
        return separator == ' ';
    }
}

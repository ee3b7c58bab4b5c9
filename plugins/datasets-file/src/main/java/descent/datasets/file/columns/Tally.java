package descent.datasets.file.columns;

import descent.api.BadInput;
import descent.api.Text;
import descent.datasets.file.faults.Messages;
import descent.datasets.file.rows.Field;
import descent.datasets.file.rows.Notation;
import descent.datasets.file.rows.Row;

/** How many of a column's cells are numbers and how many other text, and where the first of the latter is. */
final class Tally {
    /** A column with at least this percentage of numbers among its values is numeric. */
    private static final int NUMERIC = 95;

    private long numbers;
    private long words;
    private String firstWord = "";
    private long firstLine;

    void addNumber() {
        numbers++;
    }

    void addWord(String text, long line) {
        if (words++ == 0) {
            firstWord = Messages.brief(text);
            firstLine = line;
        }
    }

    /** Counts the field's cell unless it is missing, and gives its value or NaN. */
    double add(Row row, Field field, Notation notation) {
        double value = row.decimal(field.index(), notation);
        if (Double.isNaN(value)) {
            String text = row.text(field.index());
            if (field.isMissing(text)) {
                return value;
            }
            value = notation.parse(text);
            if (Double.isNaN(value)) {
                addWord(text, row.line());
                return value;
            }
        }
        addNumber();
        return value;
    }

    /** The number of cells that are not missing. */
    long present() {
        return numbers + words;
    }

    boolean isNumeric() {
        return 100 * numbers >= NUMERIC * present();
    }

    boolean isMostlyNumbers() {
        return numbers > words;
    }

    /** Refuses a cell that is not a number. */
    void requireNumbers(Field field) {
        if (words > 0) {
            String cause = Notation.isAnyNumber(firstWord)
                    ? " does not use commas and points as the file's first rows do."
                    : " is not a finite number, but the column is numeric.";
            throw new BadInput(field.cell(firstLine, firstWord) + cause
                    + (words > 1 ? " It has " + Text.count(words) + " such cells." : "")
                    + " Correct the cell, or leave it empty if the value is missing.");
        }
    }

    /** Why a column of mostly numbers is not numeric. */
    String mixture(Field field) {
        return "Only " + 100 * numbers / present() + "% of the values in " + field.place()
                + " are numbers, so it is not numeric. The first other one is " + Messages.quote(firstWord)
                + ", on line " + firstLine + ".";
    }
}

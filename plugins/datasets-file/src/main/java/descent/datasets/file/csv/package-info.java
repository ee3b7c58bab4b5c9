/** Delimited text: finds its separator, header and decimal mark, and reads its rows. */
package descent.datasets.file.csv;

/** What every format gives: named fields, and rows of cells that may spell numbers or missing values. */
package descent.datasets.file.rows;

/** Turns cells into typed columns, and leaves out those that are no input. */
package descent.datasets.file.columns;

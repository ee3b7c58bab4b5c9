/** The {@code scaling} reporter: training time as a power of a swept size. */
package descent.reporters.statistics.scaling;

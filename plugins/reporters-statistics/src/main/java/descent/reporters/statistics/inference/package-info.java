/** Figures that may be bounds, their bootstrap intervals, and the fits and tests on them. It knows nothing of studies. */
package descent.reporters.statistics.inference;

/** The {@code speedup} reporter: races against a baseline, their averages, and their growth with N. */
package descent.reporters.statistics.speedup;

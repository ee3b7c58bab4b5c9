/** The {@code batch-size} reporter: the critical batch size, and what it means for a cluster. */
package descent.reporters.statistics.batchsize;

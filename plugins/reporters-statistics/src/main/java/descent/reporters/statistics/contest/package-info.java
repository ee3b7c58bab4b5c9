/** A study's cells as contenders: how high each gets, and how soon, in any sample of its trials. */
package descent.reporters.statistics.contest;

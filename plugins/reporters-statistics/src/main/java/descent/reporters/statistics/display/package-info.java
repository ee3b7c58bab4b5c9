/** The tables, charts, notes and spellings that the reporters' sections are made of. */
package descent.reporters.statistics.display;

package descent.api.report;

import java.util.List;

/**
 * What one analysis found. All its text is plain, never markup.
 *
 * @param title a few words
 * @param findings the conclusions, in a sentence each; a report opens with them
 * @param figures the evidence
 * @param notes caveats and methods, in a sentence each
 */
public record Section(String title, List<String> findings, List<Figure> figures, List<String> notes) {}

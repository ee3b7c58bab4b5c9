package descent.api.report;

import java.util.Map;

/**
 * An update rule with its settings, as the results show it.
 *
 * @param label its id, with any settings that are not defaults: {@code momentum(alpha=0.5, over=batch)}
 * @param family the same without its {@code size} setting, so that rules that differ only in batch size share it
 * @param swept the rule settings that are swept in the study and that this rule has, by column name
 * @param position its place among the manifest's rules, from 0
 */
public record Rule(String label, String family, Map<String, String> swept, int position) {}

package descent.core.backend;

import descent.api.data.Examples;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one network sees.
 *
 * @param order the row to present at each position, or null for the rows' own order; its contents change each epoch
 */
public record Feed(Examples examples, int @Nullable [] order) {
    public int row(int position) {
        return order == null ? position : order[position];
    }
}

package descent.core.download;

import java.time.Duration;

/**
 * How much a download may cost before it is given up.
 *
 * @param bytes the size of one response, and of all that is taken out of one archive
 * @param silence how long a server may send nothing
 * @param attempts how often one address is tried
 * @param pause the wait before the second attempt; it doubles after that
 */
record Limits(long bytes, Duration silence, int attempts, Duration pause) {
    static final Limits DEFAULT = new Limits(1L << 30, Duration.ofSeconds(20), 3, Duration.ofMillis(500));
}

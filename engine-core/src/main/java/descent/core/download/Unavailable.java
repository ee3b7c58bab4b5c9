package descent.core.download;

import descent.api.Text;

/** One place did not give the right bytes; another still may. The message says why, in a few words. */
final class Unavailable extends Exception {
    private static final long serialVersionUID = 1;

    Unavailable(String reason) {
        super(reason);
    }

    Unavailable(String reason, Throwable cause) {
        super(reason, cause);
    }

    static Unavailable tooLarge(long limit) {
        return new Unavailable("larger than the limit of " + Text.count(limit, "byte"));
    }
}

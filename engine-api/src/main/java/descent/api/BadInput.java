package descent.api;

/**
 * A fault in what the user gave: a setting, a file, an address. Its message names the place and the cause, and is shown
 * without a stack trace. The launcher exits with status 2.
 */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A fault that the message explains in full. */
    public BadInput(String message) {
        super(message);
    }

    /** A fault that surfaced as {@code cause}, which only {@code --debug} shows. */
    public BadInput(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same fault, with {@code place} before its message. */
    public BadInput at(String place) {
        return new BadInput(place + ": " + getMessage(), this);
    }
}

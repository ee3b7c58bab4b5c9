package descent.datasets.digits;

import descent.api.BadInput;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file in which one digit is spoken.
 *
 * @param speaker empty if the file's name gives none
 */
record Recording(Path file, int digit, String speaker) {
    private static final Pattern NAME =
            Pattern.compile("(?<digit>\\d)(?:[_-](?<speaker>.+)(?=[_-]))?(?:[_ -].*)?\\.wav", Pattern.CASE_INSENSITIVE);

    /** Reads a name of the form DIGIT_SPEAKER_TAKE.wav, DIGIT_TAKE.wav or DIGIT.wav. */
    static Recording of(Path file) {
        Matcher name = NAME.matcher(file.getFileName().toString());
        if (!name.matches()) {
            throw new BadInput(file + ": the name must start with the one digit that is spoken, as 7_anna_12.wav does");
        }
        return new Recording(
                file, Integer.parseInt(name.group("digit")), Objects.requireNonNullElse(name.group("speaker"), ""));
    }
}

package descent.datasets.digits;

import descent.api.data.Downloads;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The Free Spoken Digit Dataset, version 1.0.10: six speakers, who say each digit fifty times. */
final class Fsdd {
    static final String NOTE = "The corpus is a stand-in, because Wilson and Martinez's is not public: it is the Free"
            + " Spoken Digit Dataset 1.0.10, by Zohar Jackson and contributors (CC BY-SA 4.0,"
            + " https://github.com/Jakobovski/free-spoken-digit-dataset).";

    private static final List<String> SPEAKERS = List.of("george", "jackson", "lucas", "nicolas", "theo", "yweweler");
    private static final int TAKES = 50;
    private static final String SHA_256 = "1801eae019c063377d98f831d3f93574f259475df7332bb0e3d1b080fb5e6959";
    private static final Downloads.Source ARCHIVE = new Downloads.Source(
            URI.create("https://github.com/Jakobovski/free-spoken-digit-dataset/archive/refs/tags/v1.0.10.zip"),
            "free-spoken-digit-dataset-1.0.10/recordings/");

    private Fsdd() {}

    /** A local folder that holds the recordings. */
    static Path fetch(Downloads downloads) {
        List<String> names = new ArrayList<>();
        for (int digit = 0; digit < Lexicon.DIGITS; digit++) {
            for (String speaker : SPEAKERS) {
                for (int take = 0; take < TAKES; take++) {
                    names.add(digit + "_" + speaker + "_" + take + ".wav");
                }
            }
        }
        Collections.sort(names);
        return downloads.folder("fsdd/recordings", names, SHA_256, ARCHIVE);
    }
}

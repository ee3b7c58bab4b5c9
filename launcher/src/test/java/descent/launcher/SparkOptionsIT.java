package descent.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code --executor spark} says when it cannot begin. None of this needs Spark. */
class SparkOptionsIT {
    private static final String MANIFEST = "../manifests/quickstart.json";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "--master local, --master needs --executor spark",
        "--executor spark, needs --master URL",
        "--executor spark --master local --threads 2, --threads does not apply"
    })
    void optionsThatDoNotFitAreRefused(String options, String message) {
        Cli.Result result = Cli.run((Object[]) ("run " + MANIFEST + " " + options).split(" "));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aMissingSparkOrMasterIsNamed() throws Exception {
        assertThat(refusal("", "local")).contains("needs SPARK_HOME");
        assertThat(refusal(folder, "head")).contains("is not a Spark master");
        assertThat(refusal(folder, "local")).contains("is not a Spark installation");

        Files.createFile(Files.createDirectory(folder.resolve("jars")).resolve("spark-core_2.13-4.3.0.jar"));
        int closed;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closed = socket.getLocalPort();
        }
        assertThat(refusal(folder, "spark://127.0.0.1:" + closed)).contains("cannot reach the Spark master");
        assertThat(refusal(folder, "spark://127.0.0.1")).contains("write spark://HOST:PORT");
    }

    private String refusal(Object home, String master) throws Exception {
        ProcessBuilder run =
                Cli.process("run", MANIFEST, "--out", folder.resolve("out"), "--executor", "spark", "--master", master);
        run.environment().put("SPARK_HOME", home.toString());
        Cli.Result result = Cli.finish(run);
        assertThat(result.status()).as(result.err()).isEqualTo(2);
        return result.err();
    }
}

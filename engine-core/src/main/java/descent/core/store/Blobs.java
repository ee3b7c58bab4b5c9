package descent.core.store;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** Arrays as stored: little-endian values, then a CRC-32 of them, since SQLite does not check the contents of a page. */
final class Blobs {
    private Blobs() {}

    static byte[] of(float[] values) {
        ByteBuffer bytes = allocate(Float.BYTES * values.length);
        bytes.asFloatBuffer().put(values);
        return seal(bytes);
    }

    /** Weights take four bytes each where that loses nothing, and eight otherwise. */
    static byte[] of(double[] values) {
        float[] narrow = new float[values.length];
        boolean exact = true;
        for (int k = 0; k < values.length; k++) {
            narrow[k] = (float) values[k];
            exact &= narrow[k] == values[k];
        }
        if (exact) {
            return of(narrow);
        }
        ByteBuffer bytes = allocate(Double.BYTES * values.length);
        bytes.asDoubleBuffer().put(values);
        return seal(bytes);
    }

    /** Each state array follows its key. */
    static byte[] of(Map<Integer, float[]> memory) {
        ByteBuffer bytes = allocate(memory.values().stream()
                .mapToInt(values -> 4 + 4 * values.length)
                .sum());
        memory.forEach((key, values) -> {
            bytes.putInt(key).asFloatBuffer().put(values);
            bytes.position(bytes.position() + 4 * values.length);
        });
        return seal(bytes);
    }

    static float[] floats(byte[] blob) throws SQLException {
        FloatBuffer stored = open(blob).asFloatBuffer();
        float[] values = new float[stored.remaining()];
        stored.get(values);
        return values;
    }

    static double[] weights(byte[] blob, int count) throws SQLException {
        ByteBuffer bytes = open(blob);
        boolean wide = bytes.remaining() == (long) Double.BYTES * count;
        double[] values = new double[bytes.remaining() / (wide ? Double.BYTES : Float.BYTES)];
        Arrays.setAll(values, k -> wide ? bytes.getDouble() : bytes.getFloat());
        return values;
    }

    static Map<Integer, float[]> memory(byte[] blob, int count) throws SQLException {
        ByteBuffer bytes = open(blob);
        Map<Integer, float[]> memory = new TreeMap<>();
        while (bytes.hasRemaining()) {
            float[] values = new float[count];
            memory.put(bytes.getInt(), values);
            bytes.asFloatBuffer().get(values);
            bytes.position(bytes.position() + 4 * count);
        }
        return memory;
    }

    private static ByteBuffer allocate(int length) {
        return ByteBuffer.allocate(length + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }

    @SuppressWarnings("ByteBufferBackingArray") // They all come from allocate.
    private static byte[] seal(ByteBuffer bytes) {
        int end = bytes.capacity() - Integer.BYTES;
        return bytes.putInt(end, checksum(bytes.array(), end)).array();
    }

    private static ByteBuffer open(byte[] blob) throws SQLException {
        int end = blob.length - Integer.BYTES;
        ByteBuffer bytes = ByteBuffer.wrap(blob).order(ByteOrder.LITTLE_ENDIAN);
        if (end < 0 || bytes.getInt(end) != checksum(blob, end)) {
            throw Database.damage("a stored array fails its checksum");
        }
        return bytes.limit(end);
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}

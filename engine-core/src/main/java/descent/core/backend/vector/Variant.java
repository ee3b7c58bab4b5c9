package descent.core.backend.vector;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;

/**
 * The constants for which a kernel is specialised.
 *
 * <p>A kernel is written once, with these as static finals. Each variant is a hidden copy of its class, so the JIT
 * compiler folds the constants away and leaves a loop as tight as a hand-written one.
 *
 * @param width the vectors worked on abreast, from 1 to 4
 * @param mode one of those that the kernel declares
 */
record Variant(boolean runsInLanes, int width, Enum<?> mode) {
    /** The variant of the kernel class that {@code lookup} belongs to. */
    static Variant of(MethodHandles.Lookup lookup) {
        try {
            return MethodHandles.classData(lookup, "_", Variant.class);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** An instance of {@code kernel} for each width up to this one, at the index of that width less one. */
    <T> List<T> upTo(Class<T> type, Class<? extends T> kernel) {
        try (InputStream in = requireNonNull(kernel.getResourceAsStream(kernel.getSimpleName() + ".class"))) {
            byte[] code = in.readAllBytes();
            List<T> kernels = new ArrayList<>();
            for (int each = 1; each <= width; each++) {
                Class<?> copy = MethodHandles.lookup()
                        .defineHiddenClassWithClassData(code, new Variant(runsInLanes, each, mode), true)
                        .lookupClass();
                kernels.add(type.cast(copy.getDeclaredConstructor().newInstance()));
            }
            return kernels;
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("cannot specialise " + kernel.getName(), e);
        }
    }
}

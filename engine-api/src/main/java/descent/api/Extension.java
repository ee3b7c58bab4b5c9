package descent.api;

/**
 * Something that a manifest can name with {@code use}: a dataset, an update rule, a reporter or an exporter.
 *
 * <p>An extension is a public record that carries {@link Plugin}. Its components are its settings, each described by
 * {@link Setting}, and its public no-argument constructor gives their defaults. Binding, checks, sweeps, help and the
 * schema all derive from that record. It holds no state: the engine shares one instance between runs and threads.
 */
public interface Extension {}

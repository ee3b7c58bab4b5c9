/**
 * The {@code file} dataset, which loads a table or streams one to a model.
 *
 * <p>The packages below it are not exported, and each depends only on earlier ones: {@code faults}, {@code text},
 * {@code rows}, the formats ({@code arff}, {@code libsvm}, {@code csv}) and {@code columns}.
 */
package descent.datasets.file;

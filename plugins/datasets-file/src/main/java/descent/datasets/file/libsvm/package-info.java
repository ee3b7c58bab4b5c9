/** LIBSVM's sparse format. */
package descent.datasets.file.libsvm;

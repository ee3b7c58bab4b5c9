/** The limits on a file, and the wording that its refusals share. */
package descent.datasets.file.faults;

/** A file as text, with a preview of its start. */
package descent.datasets.file.text;

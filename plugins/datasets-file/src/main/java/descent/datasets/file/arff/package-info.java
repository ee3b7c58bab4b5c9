/** Weka's attribute-relation format. */
package descent.datasets.file.arff;

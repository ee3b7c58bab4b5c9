/** The interfaces that Descent's plugins implement, and the values that cross them. */
@org.jspecify.annotations.NullMarked
module descent.api {
    requires static org.jspecify;

    exports descent.api;
    exports descent.api.data;
    exports descent.api.model;
    exports descent.api.report;
    exports descent.api.rule;
}

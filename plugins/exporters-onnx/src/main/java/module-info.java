/** Writes trained models as ONNX. */
@org.jspecify.annotations.NullMarked
module descent.exporters.onnx {
    requires static org.jspecify;
    requires transitive descent.api;
    requires tools.jackson.core;
    requires com.google.protobuf;
    requires org.tribuo.util.onnx;

    exports descent.exporters.onnx;

    provides descent.api.model.Exporter with
            descent.exporters.onnx.Onnx;
}

package descent.exporters.onnx;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import descent.api.model.Coding;
import descent.api.model.Feature;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * The part of the graph that turns raw columns into a network's inputs, in float arithmetic as training did.
 *
 * @param numeric the columns of the input {@code numeric}
 * @param nominal the columns of the input {@code nominal}
 * @param order where each of the network's inputs lies once all numeric ones are put before all nominal ones
 */
record Inputs(List<Feature.Numeric> numeric, List<Feature.Nominal> nominal, List<Long> order) {
    static Inputs of(Coding coding) {
        List<Feature.Numeric> numeric = only(Feature.Numeric.class, coding);
        List<Long> order = new ArrayList<>();
        long nextNumeric = 0;
        long nextNominal = numeric.size();
        for (Feature feature : coding.features()) {
            for (int i = 0; i < feature.width(); i++) {
                order.add(feature instanceof Feature.Numeric ? nextNumeric++ : nextNominal++);
            }
        }
        return new Inputs(numeric, only(Feature.Nominal.class, coding), order);
    }

    private static <F extends Feature> List<F> only(Class<F> kind, Coding coding) {
        return coding.features().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** Adds the inputs and their coding, and returns the coded rows. */
    String addTo(Graph graph) {
        List<String> parts = new ArrayList<>();
        if (!numeric.isEmpty()) {
            parts.add(scale(graph, graph.input("numeric", DataType.FLOAT, numeric.size())));
        }
        if (nominal.isEmpty()) {
            return parts.get(0);
        }
        String cells = graph.input("nominal", DataType.STRING, nominal.size());
        for (int i = 0; i < nominal.size(); i++) {
            String column = graph.node("Gather", cells, graph.constant(Tensors.index(i)))
                    .with("axis", 1)
                    .output();
            parts.add(oneHot(graph, column, nominal.get(i)));
        }
        String joined = graph.node("Concat", parts.toArray(String[]::new))
                .with("axis", 1)
                .output();
        return graph.node("Gather", joined, graph.constant(Tensors.longs(order)))
                .with("axis", 1)
                .output();
    }

    private String scale(Graph graph, String raw) {
        String missing = graph.node("IsNaN", raw).output();
        String filled = graph.node(
                        "Where", missing, each(graph, feature -> (float) (feature.origin() + feature.fill())), raw)
                .output();
        String centred = graph.node(
                        "Sub", filled, each(graph, feature -> (float) (feature.origin() + feature.offset())))
                .output();
        return graph.node("Mul", centred, each(graph, Feature.Numeric::scale)).output();
    }

    private String each(Graph graph, Function<Feature.Numeric, Float> value) {
        return graph.constant(Tensors.floats(numeric.stream().map(value).toList()));
    }

    private static String oneHot(Graph graph, String column, Feature.Nominal feature) {
        Map<String, Long> inputOf = new LinkedHashMap<>();
        for (int i = 0; i < feature.categories().size(); i++) {
            inputOf.put(feature.categories().get(i), (long) feature.input(i));
        }
        inputOf.putIfAbsent("", (long) feature.input(feature.fill()));
        // An unseen category becomes -1, and OneHotEncoder gives zeros for anything negative, since it is not listed.
        String input = graph.mlNode("LabelEncoder", column)
                .withStrings("keys_strings", inputOf.keySet())
                .withLongs("values_int64s", inputOf.values())
                .with("default_int64", -1)
                .output();
        return graph.mlNode("OneHotEncoder", input)
                .withLongs(
                        "cats_int64s",
                        LongStream.range(0, feature.width()).boxed().toList())
                .with("zeros", 1)
                .output();
    }
}

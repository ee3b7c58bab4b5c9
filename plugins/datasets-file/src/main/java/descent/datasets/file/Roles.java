package descent.datasets.file;

import static java.util.stream.Collectors.joining;

import descent.api.BadInput;
import descent.datasets.file.faults.Messages;
import descent.datasets.file.rows.Field;
import descent.datasets.file.rows.Names;
import descent.datasets.file.rows.Rows;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's choice of the target and of the columns to leave out. */
record Roles(@Nullable String target, List<String> drop) {

    /** The {@linkplain Names#key keys} of the names among these choices, which the header must hold. */
    Set<String> expected() {
        return Names.words(
                Stream.concat(Stream.ofNullable(target), drop.stream().filter(name -> !name.contains("*"))));
    }

    Field target(Rows rows) {
        return target == null ? rows.defaultTarget() : new Names(rows.fields()).require(target, Messages.TARGET);
    }

    /** The columns to leave out. A pattern passes over the target; a name must not be it. */
    Set<Integer> dropped(List<Field> fields, Field label) {
        Names names = new Names(fields);
        Set<Integer> dropped = new HashSet<>();
        for (String name : drop) {
            List<Field> matches = name.contains("*") && names.find(name).isEmpty() ? matching(name, fields) : List.of();
            if (matches.isEmpty()) {
                matches = List.of(names.require(name, Messages.DROP));
                if (matches.contains(label)) {
                    throw new BadInput(label.place() + " is the target, so it cannot be dropped. Choose another with "
                            + Messages.TARGET + ".");
                }
            }
            matches.forEach(field -> dropped.add(field.index()));
        }
        return dropped;
    }

    private static List<Field> matching(String glob, List<Field> fields) {
        Pattern pattern = Pattern.compile(
                Arrays.stream(glob.split("\\*+", -1)).map(Pattern::quote).collect(joining(".*")), Pattern.DOTALL);
        return fields.stream()
                .filter(field -> pattern.matcher(field.name()).matches())
                .toList();
    }
}

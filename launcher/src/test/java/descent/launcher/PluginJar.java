package descent.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import descent.api.rule.UpdateRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Builds real plugin jars, sound or broken. */
final class PluginJar {
    private static final Path API = Cli.HOME.resolve("lib/engine-api.jar");

    private final Path jar;
    private final Path classes;
    private final java.util.jar.Manifest manifest = new java.util.jar.Manifest();

    PluginJar(Path folder, String name) throws IOException {
        jar = Files.createDirectories(folder.resolve("plugins")).resolve(name + ".jar");
        classes = Files.createDirectories(folder.resolve(name + "-classes"));
        set("Manifest-Version", "1.0").set("Plugin-Id", name).set("Plugin-Version", "1.0.0");
    }

    PluginJar set(String key, String value) {
        manifest.getMainAttributes().putValue(key, value);
        return this;
    }

    PluginJar unset(String key) {
        manifest.getMainAttributes().remove(new Attributes.Name(key));
        return this;
    }

    /** Adds the rule {@code id}, with these {@code members}, and {@code library} beside it in its package. */
    PluginJar rule(String id, String members, String library) throws IOException {
        String update =
                members.contains("update(") ? "" : "public Update update(Epoch epoch) { return Update.every(2); }";
        Path source = Files.writeString(classes.resolve("Mine.java"), """
                package mine;
                import descent.api.rule.*;
                @descent.api.Plugin(id = "%s", about = "A test.")
                public record Mine() implements UpdateRule { %s %s }
                %s""".formatted(id, members, update, library));
        return compile(source).put("META-INF/services/" + UpdateRule.class.getName(), "mine.Mine".getBytes(UTF_8));
    }

    PluginJar compile(Path source) {
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-cp", API.toString(), "-d", classes.toString(), source.toString()))
                .isZero();
        return this;
    }

    PluginJar put(String name, byte[] bytes) throws IOException {
        Files.createDirectories(classes.resolve(name).getParent());
        Files.write(classes.resolve(name), bytes);
        return this;
    }

    PluginJar remove(String name) throws IOException {
        Files.delete(classes.resolve(name));
        return this;
    }

    PluginJar withClassVersion(int major) throws IOException {
        byte[] bytes = Files.readAllBytes(classes.resolve("mine/Mine.class"));
        bytes[7] = (byte) major;
        return put("mine/Mine.class", bytes);
    }

    PluginJar withTheApi() throws IOException {
        try (JarFile api = new JarFile(API.toFile())) {
            for (JarEntry entry : api.stream()
                    .filter(each -> each.getName().matches("descent/.*class"))
                    .toList()) {
                put(entry.getName(), api.getInputStream(entry).readAllBytes());
            }
        }
        return this;
    }

    Path build() throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(new JarEntry(classes.relativize(file).toString()));
                Files.copy(file, out);
            }
        }
        return jar;
    }
}

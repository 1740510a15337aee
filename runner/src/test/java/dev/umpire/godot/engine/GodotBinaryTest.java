package dev.umpire.godot.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.io.TextFiles;
import dev.umpire.support.Template;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GodotBinaryTest {
  @TempDir Path folder;
  private final Map<String, String> remembered = new HashMap<>();

  @Test
  void asksRealGodotOnceAndThenRemembers() {
    Map<String, String> environment = Map.of("GODOT_PATH", Template.godot());
    assertThat(find(Options.of(folder), environment).version().atLeast(4, 5)).isTrue();

    remembered.replaceAll((_, _) -> "4.9.1.stable.official");
    assertThat(find(Options.of(folder), environment).version().minor()).isEqualTo(9);
  }

  @Test
  void aBrokenVariableHasNoFallback() throws IOException {
    program("bin/godot", "4.6.stable");
    var environment = Map.of("GODOT_PATH", "nowhere", "PATH", folder.resolve("bin").toString());
    assertThatThrownBy(() -> find(Options.of(folder), environment))
        .hasMessageContainingAll("GODOT_PATH", "nowhere", "does not exist");
  }

  @Test
  void takesTheNewestDownloadOnThePath() throws IOException {
    program("bin/Godot_v4.9.1-stable_linux.x86_64", "4.9.1.stable");
    program("bin/Godot_v4.11-stable_linux.x86_64.zip", "");
    Path newest = program("bin/Godot_v4.10-stable_linux.x86_64", "4.10.stable");
    var environment = Map.of("PATH", folder.resolve("bin").toString());
    assertThat(find(Options.of(folder), environment).path()).isEqualTo(newest);
    assertThat(remembered).as("a wrapper is asked every time").isEmpty();
  }

  @Test
  void refusesWhatIsOldUnwantedOrNotGodot() throws IOException {
    program("old", "4.4.1.stable.official.49a5bc7b6");
    program("new", "4.6.stable.official.89cea1439");
    program("other", "other 4.6.1");
    assertThatThrownBy(() -> find(using("old"), Map.of())).hasMessageContaining("4.5 or later");
    assertThatThrownBy(() -> find(using("other"), Map.of()))
        .hasMessageContaining("answered 'other 4.6.1'");
    assertThatThrownBy(() -> find(using("new").with(Flag.GODOT_VERSION, "4.6.1"), Map.of()))
        .hasMessageContaining("asks for 4.6.1");
  }

  @Test
  void hearsAGodotThatCannotEndUntilItIsRead() throws IOException {
    // More than a pipe holds blocks it here as any print does on Windows.
    Path godot = program("godot", "4.6.stable");
    TextFiles.replace(godot, TextFiles.read(godot) + "yes | head -c 2000000\n");
    assertThat(godot.toFile().setExecutable(true)).isTrue();
    assertThat(find(using("godot"), Map.of()).version().minor()).isEqualTo(6);
  }

  @Test
  void aVersionMatchesByWholeParts() {
    GodotVersion version = GodotVersion.parse("Godot Engine v4.10.stable.mono - x").orElseThrow();
    assertThat(List.of("4", "4.10", "4.10.0", "4.10-stable")).allMatch(version::matches);
    assertThat(List.of("4.1", "4.10.1", "5", "")).noneMatch(version::matches);
  }

  private Options using(String program) {
    return Options.of(folder).with(Flag.GODOT, program);
  }

  private Path program(String name, String answer) throws IOException {
    Path file = folder.resolve(name);
    TextFiles.replace(file, "#!/bin/sh\necho '" + answer + "'\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  private GodotBinary find(Options options, Map<String, String> environment) {
    return GodotBinary.find(
        options,
        environment,
        new GodotBinary.Memory() {
          @Override
          public Optional<String> recall(String stamp) {
            return Optional.ofNullable(remembered.get(stamp));
          }

          @Override
          public void remember(String stamp, String version) {
            remembered.put(stamp, version);
          }
        });
  }
}

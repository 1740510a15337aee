package dev.umpire.driver.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.config.ConfigTable;
import dev.umpire.model.UmpireException;
import dev.umpire.support.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
  @TempDir Path temporary;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          timout = 5 | 4: unknown key 'timout'. Did you mean 'timeout'?
          timeout = "5" | 4: 'timeout' must be a number.
          timeout = 0 | 4: 'timeout' must be a number of seconds above 0
          timeout = nan | 4: 'timeout' must be a number of seconds above 0
          exclusive = 1 | 4: 'exclusive' must be true or false.
          locks = "port" | 4: 'locks' must be a list of strings.
          env = { PORT = 80 } | 4: 'PORT' must be a string.
          name = "again" | 4: name previously defined
          inputs = ["a\\u0000"] | 4: 'inputs' holds no path
          testdata = [1] | 4: 'testdata' must be a list of paths and tables.
          testdata = [{ form = "data" }] | 4: unknown key 'form'. Did you mean 'from'?
          testdata = [["data"]] | 4: 'testdata' must be a list of paths and tables.
          testdata = ["//../game/data"] | 4: testdata '//../game/data' would leave its sandbox.
          testdata = [["data", "///data"]] | 4: testdata 'data' would leave its sandbox for
          testdata = ["gone"] | 4: testdata 'gone' does not exist.
          testdata = ["data/*.png"] | 4: testdata 'data/*.png' does not exist.
          testdata = [{ list = "gone" }] | 4: the testdata list 'gone' cannot be read.
          testdata = ["../game/data"] | 4: testdata '../game/data' would leave its sandbox.
          testdata = [{ from = "data", to = "a/../../b" }] | 4: testdata 'data' would leave its sandbox for
          testdata = [{ from = "data", to = "/data" }] | 4: testdata 'data' would leave its sandbox for
          testdata = [{ list = "data/list" }] | 4: testdata 'data' (data/list:2) would leave its sandbox
          testdata = [{ from = "data", to = "out/data" }] | 4: testdata would leave its sandbox through 'out'
          testdata = ["data", { from = "umpire.toml", to = "data" }] | 4: testdata 'umpire.toml' would overwrite
          """)
  void refusesWithTheLineHoweverTheFileIsSaved(String line, String message) {
    String clean =
        "[[command]]\nname = \"a\"\nrun = [\"true\"]\n"
            + line
            + "\n[commands]\nbuild_dir = \"out\"\n";
    Game game = Game.empty(temporary).write("data/list", "data\ndata -> ../up\n");
    for (String text : List.of(clean, "\uFEFF" + clean.replace("\n", "\r\n"))) {
      game.write("umpire.toml", text);
      assertThatThrownBy(() -> Command.readAll(ConfigTable.load(game.root()), game.root()))
          .isInstanceOfSatisfying(
              UmpireException.class,
              e ->
                  assertThat(e.getMessage() + " " + e.nextStep())
                      .startsWith("umpire.toml:" + message));
    }
  }

  @Test
  void readsBladesForms() {
    Game game = Game.empty(temporary);
    List.of("a", "b", "c", "d", "e", "f g", "h", "i")
        .forEach(name -> game.write("data/" + name, ""));
    game.write("list", "\uFEFFdata/c  deep/see\r\n//data/d\t//dee\r\ndata/e into/\r\ndata/f g\r\n")
        .write("build/check.testdata", "data/h\n" + game.root() + "/data/i eye\n")
        .write(
            "umpire.toml",
            """
            [[command]]
            name = "a"
            run = ["build/check"]
            testdata = ["//data/a", ["//data/b", "bee"], { list = "//list" }]
            """);
    assertThat(only(game).testdata())
        .map(entry -> game.root().relativize(entry.from()) + " > " + entry.to())
        .containsExactly(
            "data/a > data/a",
            "data/b > bee",
            "data/c > deep/see",
            "data/d > dee",
            "data/e > into/e",
            "data/f g > data/f g",
            "data/h > h",
            "data/i > eye");
  }

  @Test
  void aWindowsProgramDependsOnTheLibrariesBesideItAndInTheBuild() throws IOException {
    Game game =
        Game.empty(temporary)
            .write("bin/check.exe", "MZ")
            .write("bin/near.dll", "")
            .write("build/deep/built.dll", "")
            .write("other/far.dll", "")
            .write("umpire.toml", "[[command]]\nname = 'a'\nrun = ['bin/check.exe']\n");
    assertThat(new SharedLibraries().of(only(game), List.of(), List.of()))
        .containsExactly(
            game.root().resolve("bin/near.dll"), game.root().resolve("build/deep/built.dll"));
  }

  @Test
  void aProgramThatIsCutShortAnywhereIsReadWithoutAFault() throws IOException {
    byte[] whole = Files.readAllBytes(Path.of("/bin/sh"));
    assertThat(Elf.read(Path.of("/bin/sh")).orElseThrow().needed())
        .anyMatch(it -> it.startsWith("libc"));
    for (int length = 0; length < 700; length += 7) {
      Path cut = Files.write(temporary.resolve("cut"), Arrays.copyOf(whole, length));
      assertThat(Elf.linkName(cut)).isEqualTo("cut");
    }
  }

  private static Command only(Game game) {
    return Command.readAll(ConfigTable.load(game.root()), game.root()).getFirst();
  }

  @Test
  void waitsForABuildStepToMakeTestdata() {
    Game game =
        Game.empty(temporary)
            .write(
                "umpire.toml",
                "[[command]]\nname = \"a\"\nrun = [\"true\"]\nafter = [\"make\"]\ntestdata = [\"made\"]\n");
    Command command = only(game);
    assertThatThrownBy(command::testdata).hasMessageContaining("'made' does not exist");
    game.write("made", "");
    assertThat(command.testdata())
        .containsExactly(new Testdata(game.root().resolve("made"), Path.of("made")));
  }
}

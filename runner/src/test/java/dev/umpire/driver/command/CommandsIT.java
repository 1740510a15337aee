package dev.umpire.driver.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands on the built launcher, in projects that have no Godot. */
class CommandsIT {
  @TempDir Path temporary;
  private Game game;

  @BeforeEach
  void makeProject() {
    game = Game.empty(temporary).variable("GODOT_PATH", "/no/godot");
  }

  @Test
  void givesEachRunANewSandbox() {
    game.write("fixtures/saves/one.sav", "one")
        .write("data/items.json", "items")
        .write("data/a b.txt", "listed")
        .write("data/list.txt", "\uFEFF# Comment\r\ndata/a b.txt -> deep/c.txt\r\n\r\n")
        .write("build/made.txt", "made")
        .write("lib/libplain.so", "library")
        .write("jdk/bin/javac", "#!/bin/sh\necho own-jdk\n")
        .write(
            "tools/check.sh",
            """
            #!/bin/sh -ex
            [ "$(cat fixtures/saves/one.sav items.json deep/c.txt build/made.txt libplain.so)" = oneitemslistedmadelibrary ]
            [ -L build ]; [ -L libplain.so ]; [ ! -e left-behind ]; [ "$PWD" != "$UMPIRE_PROJECT" ]
            [ -z "$(ls "$TMPDIR")" ]; [ "$(javac)" = own-jdk ]; [ "$HEAPCHECK $MODE" = "strict own" ]
            [ "$*" = "$UMPIRE_PROJECT/x \\$HOME; two words" ]
            case $LD_LIBRARY_PATH in "$PWD:$UMPIRE_PROJECT/lib"*) ;; *) exit 9 ;; esac
            touch left-behind "$TMPDIR/left"; echo edited >items.json; echo edited >fixtures/saves/one.sav
            ln -s "$UMPIRE_PROJECT/data" link; mkdir locked; touch locked/file; chmod 500 locked
            """)
        .write(
            "umpire.toml",
            """
            [commands]
            java_home = "jdk"
            heap_check = "strict"
            env = { MODE = "shared" }
            """
                + Stream.of("first", "second/run")
                    .map(
                        """
                        [[command]]
                        name = "%s"
                        run = ["tools/check.sh", "{project}/x", "$HOME;"]
                        testdata = ["fixtures/saves", { from = "data/items.json", to = "items.json" }, { list = "data/list.txt" }]
                        libraries = ["lib/*.so"]
                        library_path = ["lib"]
                        env = { MODE = "own" }
                        """
                            ::formatted)
                    .collect(Collectors.joining()));
    Stream.of("tools/check.sh", "jdk/bin/javac")
        .forEach(file -> game.root().resolve(file).toFile().setExecutable(true));

    assertThat(game.test("--test-jobs", "1", "--", "two words").assertExit(0).statuses())
        .isEqualTo(Map.of("first", "passed", "second/run", "passed"));
    assertThat(
            game.read("data/items.json")
                + game.read("fixtures/saves/one.sav")
                + game.read("build/made.txt"))
        .isEqualTo("itemsonemade");
  }

  @Test
  void keepsTheSandboxWithoutItsBuildLinkForCoverage() {
    game.write("build/made.txt", "made")
        .write(
            "umpire.toml",
            shell("covered", "cat build/made.txt && echo $UMPIRE_COVERAGE >data.gcda", ""));
    game.test("--coverage").assertExit(0);
    assertThat(game.read(".umpire/coverage/covered/data.gcda")).isEqualTo("true\n");
    assertThat(game.root().resolve(".umpire/coverage/covered/build")).doesNotExist();
    assertThat(game.read("build/made.txt")).isEqualTo("made");
  }

  @Test
  void failsEachFaultOnItsOwn() {
    String green = "<testsuite><testcase name=\"a\"/></testsuite>";
    String xml = "report = \"out.xml\"";
    game.write("old.xml", green)
        .write(
            "umpire.toml",
            shell("fine", "cat", "")
                + shell("exits", "exit 3", "")
                + shell("crashes", "kill -SEGV $$", "")
                + shell(
                    "outlasts",
                    "trap \"exit 0\" TERM; sh -c \"sleep 600; : $UMPIRE_PROJECT\" & wait",
                    "timeout = 4")
                + shell("green-but-exits", "echo '" + green + "' >out.xml; exit 1", xml)
                + shell(
                    "red-but-zero",
                    "echo 1..3; echo ok - a; echo not ok - a; echo ok - b '# SKIP'",
                    "report = \"stdout\"")
                + shell("no-report", "true", xml)
                + shell("old-report", "true", "report = \"{project}/old.xml\"")
                + shell("no-cases", "echo '<testsuites/>' >out.xml", xml)
                + shell("malformed", "echo '<testsuite><testcase' >out.xml", xml)
                + shell("huge", "truncate -s 101M out.xml", xml)
                + shell("quits-early", "touch $TEST_PREMATURE_EXIT_FILE", "")
                + shell("no-library", "true", "libraries = [\"libgone.so\"]")
                + "[[command]]\nname = \"absent\"\nrun = [\"tools/gone\"]\n");

    Outcome outcome = game.test("--test-timeout-multiplier", "0.5").assertExit(1);

    assertThat(outcome.statuses())
        .containsEntry("fine", "passed")
        .containsEntry("green-but-exits:a", "passed")
        .containsEntry("red-but-zero:a", "passed")
        .containsEntry("red-but-zero:b", "skipped");
    List<String> expected =
        List.of(
            "load absent: The program could not start",
            "crash crashes: The program was ended by SIGSEGV",
            "exit exits: The program exited with code 3",
            "exit green-but-exits: The program exited with code 1",
            "report huge: The report out.xml is over 100 MB",
            "report malformed: The report out.xml is malformed at line 2",
            "no-tests no-cases: Its report has no cases",
            "load no-library: Its sandbox could not be set up: the library 'libgone.so' does not exist",
            "report no-report: The report out.xml is missing",
            "report old-report: The report {project}/old.xml is left from an earlier run",
            "timeout outlasts: The program ran past its timeout of 2 s",
            "exit quits-early: The program quit before GoogleTest",
            "assertion red-but-zero:a #2: It is not ok");
    assertThat(outcome.findings()).hasSameSizeAs(expected);
    expected.forEach(
        start -> assertThat(outcome.findings()).anyMatch(it -> it.startsWith(start), start));
    assertThat(game.survivors()).isEmpty();
  }

  @Test
  void parksRepairsAndSaysWhy() throws IOException {
    game.variable("GAME_TOKEN", "first-secret")
        .write("state.txt", "bad")
        .write("other.txt", "")
        .write(
            "umpire.toml",
            "incremental = true\nrelated_variables = [\"GAME_.*\"]\n"
                + shell("check", "grep -q good state.txt", "testdata = [\"state.txt\"]")
                + shell("steady", "true", "inputs = [\"other.txt\"]")
                + shell("blind", "true", ""));
    game.test().assertExit(1);
    game.test().assertExit(1);

    Outcome parked = game.test().assertExit(1);
    assertThat(parked.statuses())
        .isEqualTo(Map.of("check", "unrepaired", "steady", "unchanged", "blind", "passed"));
    assertThat(parked.output()).contains("failing since 2", "tried 2 times");

    game.write("state.txt", "good").variable("GAME_TOKEN", "second-secret");
    assertThat(game.umpire("list", "--why").assertExit(0).output())
        .isEqualTo(
            """
            command   check   testdata: state.txt changed, and 1 more
            command   steady  environment: GAME_TOKEN changed
            command   blind   always-run: it lists no inputs or testdata
            3 tests with 3 cases would run.
            """);
    assertThat(game.test().assertExit(0).output()).containsIgnoringCase("repaired");
    try (Stream<Path> files = Files.walk(game.root().resolve(".umpire"))) {
      assertThat(files.filter(Files::isRegularFile))
          .allSatisfy(file -> assertThat(file).content().doesNotContain("-secret"));
    }
  }

  @Test
  void readsTapFromStdoutAloneAndStillShowsStderr() {
    String tap = "report = \"stdout\"";
    game.write(
        "umpire.toml",
        shell(
                "noisy",
                "echo 1..1; echo not ok 1 - noise >&2; printf \"ok 1 - a\"; echo b >&2; echo; test -z \"$UMPIRE_STDOUT_COPY\"",
                tap)
            + shell("cut-short", "echo 1..2; echo ok 1 - a; echo ok 2 - on stderr >&2", tap));

    Outcome outcome = game.test().assertExit(1);

    assertThat(outcome.statuses())
        .isEqualTo(Map.of("noisy:a", "passed", "cut-short:a", "passed", "cut-short", "failed"));
    outcome.assertFindingsStartWith("report cut-short: The report plans 2 tests, but has 1.");
    assertThat(outcome.output()).contains("ok 2 - on stderr");
  }

  @Test
  void aGoogleTestListingIsNoPass() throws IOException {
    game.write("bag.cc", "#include <gtest/gtest.h>\nTEST(Bag, Opens) {}\nTEST(Bag, Shuts) {}\n")
        .write("umpire.toml", "[[command]]\nname = 'bag'\nrun = ['bag']\n");
    inProject("g++ bag.cc -lgtest -lgtest_main -o bag");

    assertThat(game.test().assertExit(0).statuses())
        .containsOnlyKeys("bag:Bag.Opens", "bag:Bag.Shuts");
    Outcome listing = game.test("--", "--gtest_list_tests").assertExit(1);
    assertThat(listing.statuses()).isEqualTo(Map.of("bag", "failed"));
    listing.assertFindingsStartWith("no-tests bag: GoogleTest listed 2 tests, and ran none.");
  }

  @Test
  void rerunsWhenALibraryThatItLoadsChanges() throws IOException {
    game.write("data.txt", "")
        .write("main.c", "int outer(void); int main(void) { return outer(); }")
        .write("outer.c", "int inner(void); int outer(void) { return inner(); }")
        .write("inner.c", "int inner(void) { return ANSWER; }")
        .write(
            "umpire.toml",
            Stream.of("by-rpath", "by-origin", "by-path", "apart")
                .map(
                    "[[command]]\nname = '%1$s'\nrun = ['build/%1$s']\ntestdata = ['data.txt']\n"
                        ::formatted)
                .collect(Collectors.joining()));
    String inner = "gcc -shared -fPIC inner.c -o build/deep/libinner.so -DANSWER=";
    inProject(
        "mkdir -p build/lib build/deep; "
            + inner
            + "0\n"
            + """
        gcc -shared -fPIC outer.c -Lbuild/deep -linner -Wl,-rpath,'$ORIGIN/../deep' -o build/lib/libouter.so
        gcc main.c -Lbuild/lib -louter -Wl,--disable-new-dtags,-rpath,build/lib -o build/by-rpath
        gcc main.c -Lbuild/lib -louter -Wl,-rpath,'$ORIGIN/lib' -o build/by-origin
        gcc main.c build/lib/libouter.so -o build/by-path
        gcc main.c outer.c inner.c -DANSWER=0 -o build/apart
        """);
    game.test().assertExit(0);
    assertThat(game.test("--changed-only").statuses().values()).containsOnly("unchanged");

    inProject(inner + "1");

    assertThat(game.umpire("list", "--why", "--changed-only").output())
        .contains("libinner.so changed");
    assertThat(game.test("--changed-only").assertExit(1).statuses())
        .isEqualTo(
            Map.of(
                "by-rpath",
                "failed",
                "by-origin",
                "failed",
                "by-path",
                "failed",
                "apart",
                "unchanged"));
  }

  private void inProject(String script) throws IOException {
    var shell = new ProcessBuilder("sh", "-ec", script).directory(game.root().toFile());
    Running.start(shell, Files.createTempFile(temporary, "shell", ".txt")).finish().assertExit(0);
  }

  private static String shell(String name, String script, String more) {
    return "[[command]]\nname = \"%s\"\nrun = [\"sh\", \"-c\", '''%s ''']\n%s\n"
        .formatted(name, script, more);
  }
}

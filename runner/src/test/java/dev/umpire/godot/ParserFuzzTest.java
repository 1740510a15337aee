package dev.umpire.godot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.godot.clock.Rewrite;
import dev.umpire.godot.coverage.ScriptProbes;
import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ReferenceGraph;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.project.ScriptClass;
import dev.umpire.godot.rewrite.Edit;
import dev.umpire.godot.script.Outline;
import dev.umpire.godot.script.Tokens;
import dev.umpire.support.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Feeds the parsers seeded mutations of real scripts and resources. */
class ParserFuzzTest {
  private static final int ROUNDS = Integer.getInteger("umpire.fuzz.rounds", 300);
  private static final long SEED = Long.getLong("umpire.fuzz.seed", 1);
  private static final List<String> PIECES =
      List.of(
          ("\" ' \"\"\" r\" &\" ^' \\ \\u \\U00 \n \r\n \t ( ) [ ] { } , : ; = := + % $ @ # . 0x 1e"
                  + " \uFEFF \0 é class func const extends class_name static as preload( Array["
                  + " Time. Thread.new( WorkerThreadPool.add_task( OS.create_process( UMPIRE_TAGS"
                  + " ResourceLoader.load_threaded_request( A B A.B ../ uid:// res://")
              .split(" "));
  static final List<String> SAMPLES =
      List.of(
          """
          @tool
          class_name A extends "b.gd".B
          const C = preload("a.gd")
          const UMPIRE_TAGS: Array[String] = [D + "x", "%s %d" % [A.D, 0x1F], C.D]
          const D := {"k": [r"\\"", &"n"], l = -1.5e3}
          class B extends C.B:
          \tfunc test_a(rows := [[1], [2]], f := func(): return $A/%B) -> void:
          \t\tvar t := Thread.new(); t.start(func():
          \t\t\tprint(Time.get_ticks_msec() % 2, \\
          \t\t\t\t'''x'''))
          """,
          """
          [gd_scene format=3 uid="uid://b"]
          [ext_resource type="Script" path="res://a.gd" id="1"] ; note
          [sub_resource type="GDScript" id="G"]
          script/source = "extends A
          func f(): return \\"res://b.gd\\""
          "a b"=Dictionary[String, bool]({
          "x": [Object(Key,"a":1), PackedStringArray("p")]
          })
          """);

  @Test
  void anyScriptsThatNameEachOtherAreResolved(@TempDir Path folder) {
    Game game = Game.empty(folder).write("project.godot", "");
    Random random = new Random(SEED);
    for (int round = 0; round < ROUNDS; round++) {
      for (String file : List.of("a.gd", "b.gd", "c.tscn")) {
        game.write(file, mutated(random));
      }
      GodotProject project = GodotProject.at(game.root()).orElseThrow();
      for (Script script : project.scripts()) {
        Chain chain = Chain.of(project, script);
        chain.ownConstant("TAGS");
        chain.memberClass("B").ifPresent(inner -> Chain.of(project, inner));
        assertThat(chain.classes().stream().map(ScriptClass::id)).doesNotHaveDuplicates();
      }
      assertThat(new ReferenceGraph(project, project.files(), _ -> true).files())
          .containsExactlyInAnyOrderElementsOf(project.files());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[",
        "(",
        "{a:",
        "1+",
        "a.",
        "f(",
        "Thread.new(",
        "\nclass A:",
        "func():",
        "@a(",
        "'%s'%"
      })
  void deepOrEndlessNestingIsReadWithoutOverflow(String piece) {
    String text = "const A = " + piece.repeat(50_000);
    Tokens tokens = Tokens.of(text);
    assertThat(Outline.of(tokens).constants()).containsKey("A");
    assertThat(Edit.apply(text, new ScriptProbes(tokens, 0, "f").edits()))
        .hasLineCount((int) text.lines().count());
    assertThat(Edit.apply(text, Rewrite.of("a.gd", tokens, "f", _ -> true).edits()))
        .isEqualTo(text);
  }

  private static String mutated(Random random) {
    StringBuilder text = new StringBuilder(SAMPLES.get(random.nextInt(SAMPLES.size())));
    for (int left = random.nextInt(8); left > 0; left--) {
      int from = random.nextInt(text.length() + 1);
      int to = Math.min(text.length(), from + random.nextInt(12));
      switch (random.nextInt(8)) {
        case 0 -> text.setLength(from);
        case 1 -> text.delete(from, to);
        case 2 -> text.insert(random.nextInt(text.length() + 1), text.substring(from, to));
        default -> text.insert(from, PIECES.get(random.nextInt(PIECES.size())));
      }
    }
    return text.toString();
  }
}

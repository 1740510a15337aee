package dev.umpire.godot.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.umpire.model.EngineMessage;
import dev.umpire.model.EngineMessage.Severity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutputParserTest {
  private static List<EngineMessage> parse(String log) {
    List<EngineMessage> messages = new ArrayList<>();
    var parser = new OutputParser(path -> path.startsWith("res://addons/"), messages::add);
    log.lines().forEach(parser::line);
    parser.flush();
    return messages;
  }

  @Test
  void placesAMessageAtTheGamesNearestScript() {
    assertThat(
            parse(
                """
        hello
        ERROR: No such item
        and no such chest
           at: push_error (core/variant/variant_utility.cpp:1024)
           GDScript backtrace (most recent call first):
               [0] fail (res://addons/kit/log.gd:3)
               [1] open (res://my game/chest (old).gd:12)
               [2] test_open (res://tests/a_test.gd:4)
        bye
        """))
        .singleElement()
        .satisfies(
            message -> {
              assertThat(message.text()).isEqualTo("No such item");
              assertThat(message.file() + ":" + message.line())
                  .isEqualTo("res://my game/chest (old).gd:12");
              assertThat(message.trace())
                  .contains("and no such chest")
                  .doesNotContain("log.gd", "bye");
            });
  }

  @Test
  void whatTheGamePrintsIsNoMessageButALongOneIsNotLost() {
    assertThat(parse("WARNING: low ammo\nERROR: no such item\nbye")).isEmpty();
    assertThat(parse("ERROR: long\n" + "more\n".repeat(2000) + "   at: f (res://a.gd:1)"))
        .extracting(EngineMessage::text)
        .containsExactly("long");
    assertThat(parse("ERROR: 3 RID allocations of type 'Body' were leaked at exit.")).hasSize(1);
  }

  @Test
  void readsEverySpellingInColourAndAfterAnUnendedLine() {
    assertThat(
            parse(
                """
        \u001b[1;33mWARNING:\u001b[0;93m one
                   at: f (core/io/file.cpp:3)
        USER ERROR: two
           at: run (res://a.gd:1)
        loading...SCRIPT ERROR: three
                  at: jump (res://a.gd:2)
        the word ERROR: alone is only text
        """))
        .extracting(EngineMessage::severity, EngineMessage::text)
        .containsExactly(
            tuple(Severity.WARNING, "one"),
            tuple(Severity.ERROR, "two"),
            tuple(Severity.SCRIPT_ERROR, "three"));
  }
}

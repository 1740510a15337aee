package dev.umpire.godot.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.support.Game;
import dev.umpire.support.Template;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          var a = [1,~  2                    | 2 | '[' is not closed
          var a = (1]                        | 2 | ']' is not expected
          var a = "b~func test_x(): pass     | 2 | a string is not closed
          var a~  func test_x(): pass        | 3 | the line is indented wrongly
          func a():~    pass~  pass          | 4 | the line is indented wrongly
          func a():~# pass                   | 2 | an indented block must follow
          func a()~  pass                    | 2 | ':' is missing
          func a():~  if true~    pass       | 3 | ':' is missing
          func (): pass                      | 2 | a function needs a name and brackets
          def test_x(): pass                 | 2 | 'def' is not expected
          <<<<<<< HEAD                       | 2 | '<<' is not expected
          func a():~  retrun 1               | 3 | '1' is not expected
          var a = 1 +                        | 2 | nothing follows '+'
          """)
  void findsASlip(String members, int line, String what) {
    assertThat(Syntax.firstSlip(Tokens.of("extends Node\n" + members.replace('~', '\n'))))
        .contains(new Syntax.Slip(what, line));
  }

  @Test
  void findsNoneInTheFrameworks(@TempDir Path folder) {
    Game game = Game.with(folder, Template.GUT, Template.GDUNIT_6_2);
    assertThat(GodotProject.at(game.root()).orElseThrow().scripts())
        .hasSizeGreaterThan(200)
        .allSatisfy(
            script -> assertThat(Syntax.firstSlip(script.tokens())).as(script.path()).isEmpty());
  }
}

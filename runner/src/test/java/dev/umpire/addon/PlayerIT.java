package dev.umpire.addon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerIT {
  private static final String SCREEN =
      """
      extends Node
      var heard := []
      func put(control: Control, title: String, rect: Rect2, parent: Node = self) -> Control:
      \tcontrol.name = title
      \tparent.add_child(control)
      \tcontrol.position = rect.position
      \tcontrol.size = rect.size
      \tif control is Button:
      \t\tcontrol.text = title + "!"
      \t\tcontrol.pressed.connect(func(): heard.append(title))
      \treturn control
      func _ready():
      \tput(Button.new(), "Play", Rect2(500, 300, 100, 40)).add_to_group("menu")
      \t$Play.gui_input.connect(func(event):
      \t\tif event is InputEventMouseButton and event.pressed and (event.double_click or event.button_index == 2):
      \t\t\theard.append("double" if event.double_click else "right"))
      \tput(Button.new(), "Buy", Rect2(0, 0, 100, 40))
      \tput(ColorRect.new(), "Veil", Rect2(0, 0, 120, 50))
      \tput(Button.new(), "Hidden", Rect2(0, 60, 100, 40)).hide()
      \tput(Button.new(), "Far", Rect2(5000, 60, 100, 40))
      \tput(Button.new(), "Off", Rect2(0, 110, 100, 40)).disabled = true
      \tput(LineEdit.new(), "Field", Rect2(200, 0, 200, 40)).text = "old"
      \tput(HSlider.new(), "Volume", Rect2(200, 60, 200, 20))
      \tput(ScrollContainer.new(), "List", Rect2(200, 100, 200, 100))
      \tput(VBoxContainer.new(), "Rows", Rect2(), $List)
      \tfor row in 9: put(Button.new(), "Row%d" % row, Rect2(), $List/Rows)
      \tput(SubViewportContainer.new(), "Inset", Rect2(600, 0, 200, 200)).stretch = true
      \t$Inset.stretch_shrink = 2
      \t$Inset.add_child(SubViewport.new())
      \tput(Button.new(), "Inner", Rect2(30, 50, 60, 30), $Inset.get_child(0))
      \tvar dialog := AcceptDialog.new()
      \tdialog.name = "Ask"
      \tadd_child(dialog)
      """;

  private static final String PASSING =
      """
      extends UmpirePlayerTest
      func test_mouse():
      \tawait ui.click("text:Play!")
      \tawait ui.right_click("group:menu")
      \tawait ui.double_click("Main/Play")
      \tawait ui.click("Inset >> type:Button")
      \tawait ui.scroll("List", 30)
      \tawait ui.click("Row8")
      \tassert_eq(scene.heard, ["Play", "right", "Play", "double", "Play", "Inner", "Row8"])
      \tawait ui.drag("Volume", Vector2(450, 70))
      \tui.check_value("Volume", 100)
      func test_keys():
      \tassert_empty(scene.heard)
      \tawait ui.type("Field", "Zoë 1")
      \tui.check_text("Field", "Zoë 1")
      \tawait ui.focus("Play")
      \tawait ui.key(KEY_ENTER)
      \tui.check_focus("Play")
      \tassert_eq(scene.heard, ["Play"])
      func test_dialog():
      \tscene.get_node("Ask").popup_centered()
      \tawait ui.click("Ask >> text:OK")
      \tawait ui.wait_gone("text:OK")
      """;

  @Test
  void stepsSayWhatWasInTheWay(@TempDir Path folder) {
    Outcome outcome =
        InGameIT.booting(folder, SCREEN)
            .write("tests/good_test.gd", PASSING)
            .write(
                "tests/a_test.gd",
                """
                extends UmpirePlayerTest
                func before_each(): ui.timeout = 0.05
                func test_covered():
                \tawait ui.click("Buy")
                \tfail("it went on")
                func test_hidden(): await ui.click("Hidden")
                func test_far(): await ui.click("Far")
                func test_disabled(): await ui.click("Off")
                func test_missing(): await ui.wait_for("Nope")
                func test_two(): await ui.click("Row?")
                func test_modal():
                \tscene.get_node("Ask").popup_centered()
                \tawait ui.click("Row0")
                func test_text(): await ui.wait_text("Field", "new")
                func test_soft():
                \tui.check_text("Field", "new")
                \tui.check_count("Row?", 2)
                func test_forgets_await(): ui.click("Play")
                """)
            .test("--engines", "1", "--clock", "real", "--html", "report.html")
            .assertExit(1);
    List<String> expected =
        List.of(
            "test_covered: Waited 0.05 s to click 'Buy', but Button 'Buy' (\"Buy!\") is covered by ColorRect 'Veil'",
            "test_hidden: Waited 0.05 s to click 'Hidden', but Button 'Hidden' (\"Hidden!\") is hidden",
            "test_far: Waited 0.05 s to click 'Far', but Button 'Far' (\"Far!\") is off screen",
            "test_disabled: Waited 0.05 s to click 'Off', but Button 'Off' (\"Off!\") is disabled",
            "test_missing: Waited 0.05 s to see 'Nope', but nothing matches",
            "test_two: Waited 0.05 s to click 'Row?', but 10 controls match",
            "test_modal: Waited 0.05 s to click 'Row0', but Button 'Row0' (\"Row0!\") is covered by AcceptDialog 'Ask'",
            "test_text: Waited 0.05 s to see \"new\" in 'Field', but it reads \"old\"",
            "test_soft: The text of 'Field' is \"old\", not \"new\"",
            "test_soft: The count of 'Row?' is 10, not 2",
            "test_forgets_await: test_forgets_await() ended during the step: click 'Play'");
    assertThat(outcome.findings())
        .zipSatisfy(expected, (found, start) -> assertThat(found).contains("a_test.gd:" + start));
    assertThat(outcome.output())
        .contains("a_test.gd:4", "On screen:", "a_test-test_covered-failure.svg");
  }

  @Test
  void aStepThatTimesOutLeaksNothing(@TempDir Path folder) {
    Game game =
        Game.withUmpire(folder)
            .write(
                "tests/halt_test.gd",
                """
                extends UmpireTest
                class Page:
                \tvar ui: UmpireUi
                \tfunc open():
                \t\tvar held := RefCounted.new()
                \t\tawait ui.wait_frames(3)
                \t\tawait ui.wait_text("Nothing", "x", 0.05)
                func inner():
                \tvar held := RefCounted.new()
                \tawait ui.wait_frames(3)
                \tawait ui.wait_until(func(): return held == self, "never", 0.05)
                func test_plain():
                \tawait ui.wait_for("text:Nothing", 0.05)
                \tfail("went on")
                func test_held():
                \tawait ui.hold_until("ui_accept", func(): return false, "never", 0.05)
                \tpush_error("went on")
                func test_nested():
                \tvar held := RefCounted.new()
                \tawait ui.wait_frames(3)
                \tawait inner()
                func test_page():
                \tvar page := Page.new()
                \tpage.ui = ui
                \tawait page.open()
                """)
            .write(
                "tests/late_test.gd",
                """
                extends UmpireTest
                func test_case_limit():
                \tvar held := RefCounted.new()
                \tset_timeout(0.2)
                \tawait ui.wait_for("Nothing")
                """);

    game.test("halt_test")
        .assertExit(1)
        .assertFindingsStartWith(
            """
            assertion halt_test.gd:test_plain: Waited 0.05 s
            assertion halt_test.gd:test_held: Waited 0.05 s
            assertion halt_test.gd:test_nested: Waited 0.05 s
            assertion halt_test.gd:test_page: Waited 0.05 s
            """);
    game.test("late_test")
        .assertExit(1)
        .assertFindingsStartWith("timeout late_test.gd:test_case_limit");
  }

  @Test
  void aWindowGivesTheSameStepsAndRealPixels(@TempDir Path folder) throws IOException {
    Game game =
        InGameIT.booting(folder, SCREEN)
            .settings(
                "[rendering]\nrenderer/rendering_method=\"gl_compatibility\"\n[display]\nwindow/size/viewport_width=820\nwindow/size/viewport_height=400\n")
            .write(
                "tests/good_test.gd",
                PASSING
                    + """
                func test_picture():
                \tvar picture := Image.load_from_file(ui.screenshot("menu"))
                \tassert_eq([picture.get_size(), picture.get_pixel(5, 5)], [Vector2i(820, 400), Color.WHITE])
                """);
    assertThat(game.test("--engines", "1").assertExit(0).statuses().values())
        .containsOnly("passed")
        .hasSize(4);
  }

  @Test
  void autoplayFollowsItsChoicesAndFlags(@TempDir Path folder) {
    Game game =
        InGameIT.booting(folder, "extends Node\n")
            .write(
                "tests/a_test.gd",
                """
                extends UmpirePlayerTest
                class Talk extends UmpireDialog:
                \tvar lines: Array
                \tvar at := 0
                \tfunc _init(script: Array): lines = script
                \tfunc is_open():
                \t\tif at < lines.size() and lines[at] == "": at += 1; return false
                \t\treturn at < lines.size()
                \tfunc line(): return lines[at]
                \tfunc choices(): return ["Yes", "No"] if lines[at].ends_with("?") else []
                \tfunc choose(_index): at += 1
                \tfunc advance(): at += int(lines[at] != "stuck")
                func test_plays():
                \tassert_eq(await autoplay(Talk.new(["Hi", "Go?", "", "Sure?"]), ["No"]), ["Hi", "Go?", "> No", "Sure?", "> Yes"])
                func test_counts(): await autoplay(Talk.new(["Hi", "", "stuck"]), [], 1)
                func test_not_offered(): await autoplay(Talk.new(["Go?"]), ["Maybe"])
                func test_left_over(): await autoplay(Talk.new(["Go?"]), [2, "Y*"], 1)
                func test_never_opens(): await autoplay(Talk.new([]), [], 0, 0.1)
                func test_never_ends(): await autoplay(Talk.new(["stuck"]), [], 0, 0.1)
                func test_flags(): await autoplay(Talk.new(["Go?", "", "Sure?"]))
                """);
    assertThat(game.test("--engines", "1", "--clock", "real").assertExit(1).findings())
        .containsExactly(
            "assertion a_test.gd:test_not_offered: The choice \"Maybe\" is not offered. The choices are [\"Yes\", \"No\"].",
            "assertion a_test.gd:test_left_over: The dialog ended before the choice \"Y*\" was offered.",
            "assertion a_test.gd:test_never_opens: No dialog opened within 0.1 s.",
            "assertion a_test.gd:test_never_ends: A dialog was still open after 0.1 s, at \"stuck\".");
    Outcome flagged =
        game.test(
                "a/flags",
                "--choices",
                "2,No",
                "--dialogs",
                "3",
                "--timeout",
                "1",
                "--clock",
                "real")
            .assertExit(1);
    assertThat(flagged.findings())
        .containsExactly("assertion a_test.gd:test_flags: Only 2 of 3 dialogs ended within 1 s.");
    assertThat(flagged.output()).contains("> No").doesNotContain("> Yes");
  }
}

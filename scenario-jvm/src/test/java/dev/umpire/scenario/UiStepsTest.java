package dev.umpire.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class UiStepsTest {
  private final List<String> input = new ArrayList<>();
  private final List<Control> screen = new ArrayList<>();
  private final List<Map<String, ?>> sent = new ArrayList<>();
  private final Context context =
      new Context("A", new Client(), new Source(getClass().getName()), sent::add);

  private final class Control implements Widget {
    final String name;
    String text;
    boolean visible = true;
    boolean enabled = true;
    Optional<String> obstacle = Optional.empty();

    Control(String name, String text) {
      this.name = name;
      this.text = text;
      screen.add(this);
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public String text() {
      return text;
    }

    @Override
    public boolean isVisible() {
      return visible;
    }

    @Override
    public boolean isEnabled() {
      return enabled;
    }

    @Override
    public Optional<String> obstacle() {
      return obstacle;
    }

    @Override
    public void click() {
      input.add("click " + name);
    }

    @Override
    public void type(String typed) {
      text = typed;
    }
  }

  private final class Client implements ClientHost {
    @Override
    public void join(String address, int port, String role) {}

    @Override
    public boolean isJoined() {
      return true;
    }

    @Override
    public void leave() {}

    @Override
    public List<? extends Widget> widgets() {
      return screen;
    }
  }

  private void run(Consumer<ClientSteps> block) throws Exception {
    context.options.stepTimeout(Duration.ofMillis(1));
    for (Task task = ClientSteps.task(block, context); !task.advance(); ) {
      Thread.sleep(1);
    }
  }

  @Test
  void aClickWaitsUntilAPlayerCouldMakeIt() throws Exception {
    var buy = new Control("Buy", "Buy (3 g)");
    buy.enabled = false;
    Task task = ClientSteps.task(b -> b.click("text:Buy (*)"), context);

    assertThat(task.advance()).isFalse();
    assertThat(task.waitingFor()).isEqualTo("'text:Buy (*)' to be clickable");
    assertThat(input).isEmpty();
    buy.enabled = true;
    assertThat(task.advance()).isTrue();
    assertThat(input).containsExactly("click Buy");
  }

  @Test
  void typingClicksTheFieldFirst() throws Exception {
    new Control("Name", "old");

    run(b -> b.type("text:old", "Wren").waitText("Name", "re").waitGone("text:old"));

    assertThat(input).containsExactly("click Name");
    assertThat(context.find("Name").text()).isEqualTo("Wren");
  }

  @Test
  void aStepThatTimesOutSaysWhatWasInTheWay() {
    new Control("Hidden", "").visible = false;
    new Control("Off", "No").enabled = false;
    new Control("Under", "").obstacle = Optional.of("is covered by 'Veil'");
    Map<String, Consumer<ClientSteps>> reasons =
        Map.of(
            "nothing matches", b -> b.waitFor("Hid"),
            "it is hidden", b -> b.click("Hidden"),
            "it is disabled", b -> b.type("Off", "x"),
            "it is covered by 'Veil'", b -> b.click("Under"),
            "2 match: Off (\"No\"), Under", b -> b.click("*"),
            "it reads \"No\"", b -> b.waitText("Off", "Yes"),
            "it is on screen", b -> b.waitGone("Off"));

    reasons.forEach(
        (reason, block) ->
            assertThatThrownBy(() -> run(block))
                .hasMessageEndingWith(", but " + reason)
                .satisfies(
                    thrown ->
                        assertThat(Failures.describe(thrown, context, false))
                            .containsEntry("timeout", true)
                            .containsEntry("detail", "On screen: Off (\"No\"), Under")));
    assertThat(input).isEmpty();
  }

  @Test
  void checksAreSoft() throws Exception {
    new Control("Gold", "3");
    new Control("Bag", "").visible = false;

    run(
        b ->
            b.checkExists("Bag")
                .checkHidden("Bag")
                .checkVisible("Gold")
                .checkCount("*", 1)
                .checkText("Gold", "3")
                .checkEnabled("Gold", true));
    assertThat(sent).isEmpty();

    run(
        b ->
            b.checkExists("Map")
                .checkHidden("Map")
                .checkHidden("Gold")
                .checkVisible("Bag")
                .checkCount("*", 2)
                .checkText("Gold", "33")
                .checkEnabled("Gold", false));
    assertThat(sent).hasSize(7).allMatch(each -> "UiStepsTest.java".equals(each.get("file")));
    assertThat(sent.get(5).get("message"))
        .isEqualTo("check failed: 'Gold' reads \"33\", but it reads \"3\"");
  }
}

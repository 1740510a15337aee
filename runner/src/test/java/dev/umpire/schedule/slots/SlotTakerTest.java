package dev.umpire.schedule.slots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.io.TextFiles;
import dev.umpire.model.UmpireException;
import dev.umpire.support.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlotTakerTest {
  private static final long OWN = ProcessHandle.current().pid();
  private static final long STARTED = Claim.ofThisProcess("").started();
  private static final String DEAD = "{\"pid\": 999999999, \"started\": 1}";

  @TempDir Path folder;

  @Test
  void aLockHoldsThePidTheStartTimeAndTheName() {
    try (SlotTaker taker = taker(2)) {
      assertThat(taker.tryTake()).hasValue(folder.resolve("0.lock"));
      assertThat(taker.tryTake()).hasValue(folder.resolve("1.lock"));
      assertThat(folder.resolve("0.lock"))
          .hasContent(
              "{\"pid\": " + OWN + ", \"started\": " + STARTED + ", \"by\": \"a \\\"gate\\\"\"}");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aLockIsFreeOnlyWhenNobodyStandsBehindIt() throws IOException {
    assertThat(isTaken(DEAD, 0)).isTrue();
    assertThat(isTaken(claim(STARTED - 2001), 0)).isTrue();
    assertThat(isTaken(claim(STARTED - 2000), 60)).isFalse();
    assertThat(isTaken("\uFEFF" + claim(STARTED) + "\r\n", 60)).isFalse();
    assertThat(isTaken("{\"pid\": " + OWN + ", \"started\": " + STARTED + ".5}", 60)).isFalse();
    assertThat(isTaken("{\"pid\": " + OWN + "}", 60)).isFalse();
    for (String unreadable : List.of("", "{\"pid\": 12", "null", "{\"pid\": \"x\"}")) {
      assertThat(isTaken(unreadable, 0)).isFalse();
      assertThat(isTaken(unreadable, 11)).isTrue();
    }
  }

  @Test
  void aTakeoverInProgressIsLeftAloneUntilItIsTenSecondsOld() throws IOException {
    write("0.lock", DEAD, 0);
    write("0.lock.steal", "", 0);
    try (SlotTaker taker = taker(1)) {
      assertThat(taker.tryTake()).isEmpty();
      write("0.lock.steal", "", 11);
      assertThat(taker.tryTake()).isEmpty();
      assertThat(taker.tryTake()).isPresent();
      assertThat(folder.resolve("0.lock.steal")).doesNotExist();
    }
  }

  @Test
  void aLockThatNamesAnotherIsNotRemoved() throws IOException {
    try (SlotTaker taker = taker(1)) {
      assertThat(taker.tryTake()).isPresent();
      write("0.lock", DEAD, 0);
    }
    assertThat(folder.resolve("0.lock")).hasContent(DEAD);
  }

  @Test
  void aWaitIsMarkedUntilItEndsAndMarksOfTheDeadAreRemoved() throws IOException {
    var slots = new SlotFolder(folder, 1);
    write("waiting/999999999-0.json", DEAD, 0);
    write("waiting/5-0.json", "", 0);
    try (SlotTaker holder = taker(1);
        SlotTaker waiter = taker(1)) {
      Path lock = holder.tryTake().orElseThrow();
      assertThat(waiter.tryTake()).isEmpty();
      assertThat(slots.waiters())
          .singleElement()
          .satisfies(
              mark -> {
                assertThat(mark.path().getFileName().toString()).matches(OWN + "-\\d+\\.json");
                assertThat(mark.path()).hasSameTextualContentAs(lock);
              });

      holder.release(lock);
      assertThat(holder.tryTake()).as("one who comes later waits their turn").isEmpty();
      holder.stopWaiting();
      assertThat(waiter.tryTake()).hasValue(lock);
    }
    assertThat(folder.resolve("waiting").toFile().list()).containsExactly("5-0.json");
  }

  @Test
  void aWaiterThatNeverComesDoesNotBlockAFreeSlot() throws IOException {
    write("waiting/" + OWN + "-stopped.json", claim(STARTED), 60);
    try (SlotTaker taker = taker(1)) {
      Running.await("it takes the slot", () -> taker.tryTake().isPresent());
      assertThat(folder.resolve("0.lock")).exists();
    }
  }

  @Test
  void aRunInsideASlotHasThatSlotAndLeavesItHeld() throws IOException {
    Path lock = write("0.lock", claim(STARTED), 0);
    try (var taker =
        new SlotTaker(
            new SlotFolder(folder, 1), "", Map.of("GODOT_ENGINE_HELD", lock.toString()))) {
      assertThat(taker.tryTake()).hasValue(lock);
      assertThat(taker.tryTake()).isEmpty();
    }
    assertThat(lock).exists();
  }

  @Test
  void aFolderThatCannotBeWrittenIsNamed() throws IOException {
    Path file = write("file", "", 0);

    assertThatThrownBy(
            new SlotTaker(new SlotFolder(file.resolve("slots"), 1), "", Map.of())::tryTake)
        .isInstanceOf(UmpireException.class)
        .hasMessageContaining(file + "/slots, cannot be written");
  }

  @Test
  void flagsComeBeforeVariablesAndVariablesBeforeTheDefaults(@TempDir Path home) {
    Options none = Options.of(Path.of("/game"));
    Map<String, String> set =
        Map.of(
            "GODOT_ENGINE_SLOTS",
            "/set",
            "GODOT_ENGINE_SLOT_COUNT",
            "3",
            "XDG_CACHE_HOME",
            "/cache");

    assertThat(SlotFolder.of(none.with(Flag.SLOTS, "here").with(Flag.SLOT_COUNT, "5"), set, 4))
        .isEqualTo(new SlotFolder(Path.of("/game/here"), 5));
    assertThat(SlotFolder.of(none, set, 4)).isEqualTo(new SlotFolder(Path.of("/set"), 3));
    assertThat(SlotFolder.of(none, Map.of("XDG_CACHE_HOME", home.toString()), 4))
        .isEqualTo(new SlotFolder(home.resolve("gdharness/slots"), 8));
    assertThat(SlotFolder.of(none, Map.of("HOME", home.toString()), 4).folder())
        .isEqualTo(home.resolve(".cache/gdharness/slots"));
    for (String noHome : List.of("?", "", "/dev/null")) {
      assertThat(SlotFolder.of(none, Map.of("HOME", noHome), 4).folder())
          .hasParentRaw(Path.of(System.getProperty("java.io.tmpdir")));
    }
    assertThatThrownBy(() -> SlotFolder.of(none, Map.of("GODOT_ENGINE_SLOT_COUNT", "0"), 4))
        .hasMessageContaining("GODOT_ENGINE_SLOT_COUNT needs a whole number from 1");
  }

  private boolean isTaken(String lock, int secondsOld) throws IOException {
    write("0.lock", lock, secondsOld);
    try (SlotTaker taker = taker(1)) {
      return taker.tryTake().isPresent();
    }
  }

  private SlotTaker taker(int count) {
    return new SlotTaker(new SlotFolder(folder, count), "a \"gate\"", Map.of());
  }

  private static String claim(long started) {
    return "{\"pid\": " + OWN + ", \"started\": " + started + "}";
  }

  private Path write(String name, String text, int secondsOld) throws IOException {
    Path file = folder.resolve(name);
    TextFiles.replace(file, text);
    return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minusSeconds(secondsOld)));
  }
}

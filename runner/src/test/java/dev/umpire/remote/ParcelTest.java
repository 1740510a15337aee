package dev.umpire.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Progress;
import dev.umpire.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParcelTest {
  @TempDir Path folder;

  private static List<Progress> everyKind(Path project, Path lane) {
    return List.of(
        new Progress.JobStarted(7),
        new Progress.CaseStarted("test_é", 2),
        new Progress.RowsFound("test_é", 3),
        new Progress.CaseFinished(Status.NOT_RUN, 0.25, "why"),
        new Progress.Printed(
            new EngineMessage(
                EngineMessage.Severity.SCRIPT_ERROR,
                "in " + project.resolve("a"),
                "res://a.gd",
                3,
                "",
                "one\ntwo")),
        new Progress.Handled("handled"),
        new Progress.Found(Finding.of(Finding.Kind.OUT_OF_MEMORY, "bare")),
        new Progress.Found(
            Finding.of(Finding.Kind.ASSERTION, "full")
                .at("a.gd", 1)
                .comparing("1", "2")
                .withDetail("d")
                .ownedBy("t", "c", "h")),
        new Progress.Output("\u001b[0m\r\n"),
        new Progress.Noted("noted"),
        new Progress.Attached("picture", lane.resolve("shots/a.png").toString()),
        new Progress.Span("server", "join", 1, 2, true),
        new Progress.Waited(true),
        new Progress.ClockUsed(1.5, true, "a thread"),
        new Progress.Covered(
            java.util.Map.of("res://bag.gd", List.of(0, 300)), List.of("res://typo.gd")),
        new Progress.Registered("systems", "saves", List.of("a")),
        new Progress.JobFinished(1, true));
  }

  @Test
  void allThatALaneSaysComesBackWithThisMachinesPaths() throws IOException {
    Path theirs = folder.resolve("worker");
    Path theirLane = theirs.resolve(".umpire/engine-1");
    Path ours = folder.resolve("a \"$1\" game");
    Path ourLane = folder.resolve("engine-5");
    Files.writeString(
        Files.createDirectories(theirLane.resolve("shots")).resolve("a.png"), "pixels");
    Path file = folder.resolve(Parcel.FILE);
    new Parcel(
            everyKind(theirs, theirLane),
            List.of("notice"),
            List.of(theirLane.resolve("engine.log")))
        .write(file, Parcel.Places.of(theirLane, theirs));

    Parcel parcel = Parcel.unpack(file, Parcel.Places.of(ourLane, ours));

    assertThat(parcel)
        .isEqualTo(
            new Parcel(
                everyKind(ours, ourLane),
                List.of("notice"),
                List.of(ourLane.resolve("engine.log"))));
    assertThat(ourLane.resolve("shots/a.png")).hasContent("pixels");
    assertThat(Progress.class.getPermittedSubclasses())
        .allMatch(kind -> parcel.progress().stream().anyMatch(kind::isInstance));
  }

  @Test
  void noFileLandsOutsideTheLanesFolder() throws IOException {
    Path file = folder.resolve(Parcel.FILE);
    try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("files/../outside"));
    }
    assertThatThrownBy(() -> Parcel.unpack(file, Parcel.Places.of(folder.resolve("lane"), folder)))
        .hasMessageContaining("outside its folder");
    assertThat(folder.resolve("outside")).doesNotExist();
  }
}

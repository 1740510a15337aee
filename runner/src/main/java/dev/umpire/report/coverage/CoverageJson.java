package dev.umpire.report.coverage;

import dev.umpire.history.Sha256;
import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.model.Coverage;
import dev.umpire.model.FileCoverage;
import dev.umpire.model.Words;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;

/** Coverage as the result file holds it. */
public final class CoverageJson {
  private static final int DIGITS = 16;

  private CoverageJson() {}

  public static String digestOf(String text) {
    return Sha256.of(text).substring(0, DIGITS);
  }

  public static Map<String, Object> write(Coverage coverage) {
    return new TreeMap<>(
        Map.of(
            "files", coverage.files().stream().map(CoverageJson::write).toList(),
            "unmeasured", coverage.unmeasured()));
  }

  public static Coverage read(JsonObject json) {
    try {
      return new Coverage(
          json.objects("files").stream().map(CoverageJson::file).toList(),
          json.texts("unmeasured"));
    } catch (IllegalArgumentException | IndexOutOfBoundsException | NoSuchElementException e) {
      throw new Json.Malformed("its \"coverage\" is damaged", 0, e);
    }
  }

  private static Map<String, Object> write(FileCoverage file) {
    Map<String, String> ranBy = new TreeMap<>();
    file.ranBy()
        .forEach(
            (owner, ran) ->
                ranBy.put(owner, Base64.getEncoder().encodeToString(ran.toByteArray())));
    List<String> points =
        file.points().stream()
            .map(
                point -> (Words.of(point.kind()) + " " + point.line() + " " + point.name()).strip())
            .toList();
    return new TreeMap<>(
        Map.of("path", file.path(), "digest", file.digest(), "points", points, "ranBy", ranBy));
  }

  private static FileCoverage file(JsonObject json) {
    List<FileCoverage.Point> points =
        json.texts("points").stream()
            .map(text -> (text + " ").split(" ", 3))
            .map(
                words ->
                    new FileCoverage.Point(
                        Words.parse(FileCoverage.Kind.class, words[0]).orElseThrow(),
                        Integer.parseInt(words[1]),
                        words[2].strip()))
            .toList();
    JsonObject owners = json.object("ranBy");
    Map<String, BitSet> ranBy = new TreeMap<>();
    for (String owner : owners.fields().keySet()) {
      ranBy.put(
          owner,
          BitSet.valueOf(Base64.getDecoder().decode(owners.text(owner))).get(0, points.size()));
    }
    return new FileCoverage(json.text("path"), json.text("digest"), points, ranBy);
  }
}

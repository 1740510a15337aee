package dev.umpire.driver.importing;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;

/** Compares assets with what Godot imported from them. */
final class StaleAssets {
  private final Map<String, String> checkedBefore;
  private final Map<String, String> checked = new ConcurrentSkipListMap<>();

  /** An asset whose stamp is the one from an earlier check is not hashed again. */
  StaleAssets(Map<String, String> checkedBefore) {
    this.checkedBefore = checkedBefore;
  }

  Optional<Staleness> of(Asset asset) {
    return fault(asset).map(how -> new Staleness(asset.path() + " " + how, stamp(asset)));
  }

  /** The stamps of the assets that were found up to date. */
  Map<String, String> checked() {
    return checked;
  }

  private Optional<String> fault(Asset asset) {
    if (asset.isNew() || !asset.hasProducts()) {
      return Optional.of(asset.isNew() ? "is new" : "is not imported");
    }
    String parameters = " " + asset.parameters();
    String stamp = Staleness.stampOf(asset.file()) + parameters;
    String before = checkedBefore.get(asset.path());
    if (!stamp.equals(before) || asset.failed()) {
      Optional<String> difference = asset.difference();
      if (difference.isPresent()) {
        return difference;
      }
      if (before != null
          && !before.endsWith(parameters)
          && asset.settingsFile().toFile().lastModified()
              > asset.sumsFile().toFile().lastModified()) {
        checked.put(asset.path(), before);
        return Optional.of("has other import settings");
      }
    }
    checked.put(asset.path(), stamp);
    return Optional.empty();
  }

  private static String stamp(Asset asset) {
    // Giving the editor a Blender mends a file that it could not import without one.
    String tool = asset.extension().equals(Asset.BLENDER) ? " " + EditorHome.blenderPaths() : "";
    return Staleness.stampOf(asset.file()) + " " + Staleness.stampOf(asset.settingsFile()) + tool;
  }
}

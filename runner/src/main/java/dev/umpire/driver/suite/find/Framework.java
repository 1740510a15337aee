package dev.umpire.driver.suite.find;

import dev.umpire.driver.Workspace;
import dev.umpire.godot.project.Ancestry;
import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.ResourceText;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.script.Outline;
import dev.umpire.godot.script.Value;
import dev.umpire.model.Layer;
import dev.umpire.model.UmpireException;
import java.util.List;
import java.util.Optional;

/** A framework whose suites the worker can run. */
public enum Framework {
  GDUNIT("gdUnit4", "res://addons/gdUnit4", "GdUnitTestSuite", "src/GdUnitTestSuite.gd"),
  GUT("GUT", "res://addons/gut", "GutTest", "test.gd"),
  UMPIRE("Umpire's addon", "res://addons/umpire", "UmpireTest", "umpire_test.gd");

  private final String title;
  private final String addonFolder;
  private final String baseClass;
  private final String baseScript;

  Framework(String title, String addonFolder, String baseClass, String baseScript) {
    this.title = title;
    this.addonFolder = addonFolder;
    this.baseClass = baseClass;
    this.baseScript = ResPaths.child(addonFolder, baseScript);
  }

  /** The framework whose base class the chain reaches. */
  public static Optional<Framework> of(Chain chain) {
    for (Framework framework : values()) {
      if (chain.inherits(framework.baseClass, framework.baseScript)
          || (framework == UMPIRE && layerOf(chain) != Layer.SUITE)) {
        return Optional.of(framework);
      }
    }
    return Optional.empty();
  }

  /** The same for a script's {@link Ancestry}. */
  static Optional<Framework> among(List<Script> ancestry) {
    for (Framework framework : values()) {
      if (ancestry.stream().skip(1).anyMatch(base -> base.path().equals(framework.baseScript))
          || ancestry.stream().anyMatch(each -> framework.isBase(each.header().base()))) {
        return Optional.of(framework);
      }
    }
    return Optional.empty();
  }

  private boolean isBase(Outline.Base base) {
    return base.path().equals(baseScript) || base.names().equals(List.of(baseClass));
  }

  /** Whether the file is a framework's own, as against the game's or a test of the framework. */
  public static boolean owns(String path) {
    return ResPaths.isWithin(path, GUT.addonFolder)
        || ResPaths.isWithin(path, UMPIRE.addonFolder)
        || (ResPaths.isWithin(path, GDUNIT.addonFolder)
            && !ResPaths.isWithin(path, GDUNIT.addonFolder + "/test"));
  }

  static Layer layerOf(Chain chain) {
    if (chain.inherits("UmpirePlayerTest", UMPIRE.addonFolder + "/umpire_player_test.gd")) {
      return Layer.PLAYER;
    }
    return chain.inherits("UmpireGameTest", UMPIRE.addonFolder + "/umpire_game_test.gd")
        ? Layer.GAME
        : Layer.SUITE;
  }

  public String title() {
    return title;
  }

  /** A {@code res://} path. */
  public String addonFolder() {
    return addonFolder;
  }

  public boolean isInstalled(GodotProject project) {
    return project.isFile(baseScript);
  }

  /** What its plugin.cfg says; may be empty. */
  public String version(GodotProject project) {
    return ResourceText.read(project.file(addonFolder + "/plugin.cfg"))
        .get("plugin", "version")
        .flatMap(Value::text)
        .orElse("");
  }

  /**
   * Refuses a project that lacks the framework, or has a version that the worker cannot drive.
   *
   * @return what the user should know of this version
   */
  public Optional<String> check(Workspace workspace) {
    GodotProject project = workspace.godotProject().orElseThrow();
    if (!isInstalled(project)) {
      throw new UmpireException(
          "Suites extend " + baseClass + ", but " + baseScript + " does not exist.",
          howToInstall());
    }
    return this == UMPIRE ? Optional.empty() : new FrameworkVersion(this, project).check(workspace);
  }

  String howToInstall() {
    return switch (this) {
      case GDUNIT -> "Install gdUnit4 6.2 in " + addonFolder + ".";
      case GUT -> "Install GUT 9.6 in " + addonFolder + ", or 9.5 for Godot 4.5.";
      case UMPIRE -> "Run umpire setup.";
    };
  }

  boolean isParameterised(Outline.Method method) {
    List<String> names = method.parameters();
    return switch (this) {
      case GDUNIT -> names.contains("test_parameters") || names.contains("_test_parameters");
      case GUT -> names.size() == 1;
      case UMPIRE -> !names.isEmpty() && names.getLast().matches("_?rows");
    };
  }
}

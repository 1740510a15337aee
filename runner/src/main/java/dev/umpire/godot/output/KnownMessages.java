package dev.umpire.godot.output;

import dev.umpire.model.EngineMessage;
import java.util.regex.Pattern;

/** What Godot's own messages mean. */
public final class KnownMessages {
  private static final Pattern DRIVER =
      Pattern.compile("(?i)vulkan|opengl|glx|\\begl|alsa|pulse|wayland|driver|VK_");

  /**
   * The engine's files that open a driver. Those that draw with it, or read files, are not here.
   */
  private static final Pattern OPENS_A_DRIVER =
      Pattern.compile("rendering_context_driver|audio_driver|gl_manager|/wayland/");

  private static final Pattern SECOND_HAND =
      Pattern.compile(
          "Could not (parse|resolve|preload)|depended scripts|because of a parser error");

  private KnownMessages() {}

  public static boolean isFailedAutoload(EngineMessage message) {
    return message.text().startsWith("Failed to instantiate an autoload");
  }

  /** It follows the errors that say why the script does not compile. */
  public static boolean isFailedScript(EngineMessage message) {
    return message.text().startsWith("Failed to load script");
  }

  /** A script file does not compile. Code that a test builds in memory may be meant not to. */
  public static boolean isCompileError(EngineMessage message) {
    return isFailedScript(message)
        || (message.severity() == EngineMessage.Severity.SCRIPT_ERROR
            && message.origin().startsWith("res://")
            && (message.text().startsWith("Parse Error")
                || message.text().startsWith("Compile Error")));
  }

  /** The script fails only because one that it uses does. */
  public static boolean followsFromAnotherScript(EngineMessage message) {
    return message.origin().startsWith("gdscript://") || SECOND_HAND.matcher(message.text()).find();
  }

  /** Its place is in Umpire's addon, or in the worker, whose scripts lie outside the project. */
  public static boolean isUmpiresOwn(EngineMessage message) {
    String file = message.file();
    return file.startsWith("res://addons/umpire/")
        || (file.endsWith(".gd") && !file.contains("://"));
  }

  public static boolean isOutOfMemory(EngineMessage message) {
    String text = message.text();
    return message.origin().startsWith("core/")
        && (text.contains("Parameter \"mem\" is null")
            || text.contains("Parameter \"mem_new\" is null")
            || text.contains("ERR_OUT_OF_MEMORY"));
  }

  /** Windows' STATUS_NO_MEMORY and STATUS_COMMITMENT_LIMIT. */
  public static boolean isOutOfMemory(int exitCode) {
    return exitCode == 0xC0000017 || exitCode == 0xC000012D;
  }

  /** A platform layer or a driver raised it with no script running, and the engine carried on. */
  public static boolean isAboutTheMachine(EngineMessage message) {
    String origin = message.origin().replaceFirst("^\\./", "");
    boolean fromDriver = origin.startsWith("platform/") || origin.startsWith("drivers/");
    return fromDriver
        && message.file().equals(message.origin())
        && (message.severity() == EngineMessage.Severity.WARNING
            || DRIVER.matcher(message.text()).find()
            || OPENS_A_DRIVER.matcher(origin).find());
  }

  /** Godot prints it while it reads a resource, so whichever case loads that first gets it. */
  public static boolean isPrintedAtLoad(String trace) {
    return trace.contains("resource_format_")
        || trace.contains("core/io/resource_loader.cpp")
        || trace.contains("GDScript::reload")
        || trace.contains("_static_init");
  }

  public static boolean isCrash(String line) {
    return line.startsWith("handle_crash: Program crashed")
        || line.startsWith("CrashHandlerException: Program crashed");
  }

  /** GUT's own files print errors and warnings in some projects, which are not the game's fault. */
  public static boolean isGutsOwn(EngineMessage message) {
    String folder = "res://addons/gut/";
    boolean raisedByTheWorker =
        message.origin().endsWith(".gd") && !message.origin().contains("://");
    return (message.file().startsWith(folder) && !raisedByTheWorker)
        || (isPrintedAtLoad(message.trace()) && message.text().contains(folder));
  }
}

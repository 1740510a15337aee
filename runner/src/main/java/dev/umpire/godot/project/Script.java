package dev.umpire.godot.project;

import dev.umpire.godot.script.Outline;
import dev.umpire.godot.script.Tokens;
import dev.umpire.io.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One GDScript of a project. It is tokenized and outlined when that is first needed. */
public final class Script {
  private static final int MOST_MEGABYTES = 10;

  private final String path;
  private final String source;
  private final String fault;
  private @Nullable Tokens tokens;
  private @Nullable Tokens headerTokens;
  private @Nullable Outline outline;
  private @Nullable Outline header;

  Script(String path, String source, String fault) {
    this.path = path;
    this.source = source;
    this.fault = fault;
  }

  static Script read(String path, Path file) {
    try {
      return Files.size(file) > MOST_MEGABYTES * 1024L * 1024
          ? new Script(path, "", "is over the limit of " + MOST_MEGABYTES + " MB for a script")
          : new Script(path, TextFiles.read(file), "");
    } catch (IOException e) {
      return new Script(path, "", "cannot be read (" + e + ")");
    }
  }

  /** Its {@code res://} path. One that is built into a scene ends with {@code ::} and its id. */
  public String path() {
    return path;
  }

  public String source() {
    return source;
  }

  /** Why it was not read, which leaves its source empty. Completes "The script ...". */
  public Optional<String> fault() {
    return fault.isEmpty() ? Optional.empty() : Optional.of(fault);
  }

  public synchronized Tokens tokens() {
    if (tokens == null) {
      tokens = Tokens.of(source);
    }
    return tokens;
  }

  public synchronized Outline outline() {
    if (outline == null) {
      outline = Outline.of(tokens());
    }
    return outline;
  }

  /** The class's name and base alone, which is cheaper than its outline. */
  public synchronized Outline header() {
    if (header == null) {
      header = Outline.of(headerTokens());
    }
    return header;
  }

  /** The statements before its first member. */
  public synchronized Tokens headerTokens() {
    if (headerTokens == null) {
      headerTokens = Tokens.ofHeader(source);
    }
    return headerTokens;
  }

  /** May be empty. */
  public String className() {
    return source.contains("class_name") ? header().name() : "";
  }
}

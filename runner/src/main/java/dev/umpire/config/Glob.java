package dev.umpire.config;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A path that may hold {@code *}, {@code **}, {@code ?} and {@code {a,b}}, with forward slashes.
 */
public record Glob(String pattern) {
  /** What tools keep beside a project for themselves. No wildcard looks into them. */
  private static final Set<String> TOOL_FOLDERS = Set.of(".git", ".godot", ".umpire");

  private static final Pattern WILDCARD =
      Pattern.compile("\\*\\*/|\\*\\*|[*?]|\\{[^{}/]*,[^{}/]*}");

  /** What it matches now, in order. A plain path is itself, and {@code folder/**} is the folder. */
  public List<Path> find(Path from) throws IOException {
    String plain = pattern.equals("**") ? "" : pattern.replaceFirst("/\\*\\*(/\\*)?$", "");
    if (!WILDCARD.matcher(plain).find()) {
      Path path = from.resolve(plain).normalize();
      return Files.exists(path) ? List.of(path) : List.of();
    }
    Matcher first = WILDCARD.matcher(pattern);
    int split = pattern.lastIndexOf('/', first.find() ? first.start() : 0) + 1;
    Path top = from.resolve(pattern.substring(0, split)).normalize();
    String rest = pattern.substring(split);
    int depth = rest.contains("**") ? Integer.MAX_VALUE : rest.split("/").length;
    Predicate<String> matches = Pattern.compile(regex(rest)).asMatchPredicate();
    List<Path> found = new ArrayList<>();
    walk(
        top,
        depth,
        path -> {
          if (matches.test(top.relativize(path).toString().replace(File.separatorChar, '/'))) {
            found.add(path);
          }
        });
    found.sort(null);
    return found;
  }

  /** Tells whether it matches a relative path, or a folder that the path is in. */
  public Predicate<String> holding() {
    return Pattern.compile(regex(pattern.replaceFirst("/$", "")) + "(?:/.*)?").asMatchPredicate();
  }

  /** Visits every file and folder below the top, through links but never round a loop. */
  public static void walk(Path top, int depth, Consumer<Path> visitor) throws IOException {
    if (!Files.isDirectory(top)) {
      return;
    }
    Files.walkFileTree(
        top,
        Set.of(java.nio.file.FileVisitOption.FOLLOW_LINKS),
        depth,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return folder.equals(top) ? FileVisitResult.CONTINUE : visitFile(folder, attributes);
          }

          @Override
          public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
            if (TOOL_FOLDERS.contains(path.getFileName().toString())
                && ProjectFolder.isProject(path.resolveSibling(""))) {
              return attributes.isDirectory()
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }
            visitor.accept(path);
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path path, IOException e) throws IOException {
            if (e instanceof java.nio.file.FileSystemLoopException) {
              return FileVisitResult.CONTINUE;
            }
            throw e;
          }
        });
  }

  private static String regex(String glob) {
    var regex = new StringBuilder("(?s)");
    Matcher wildcard = WILDCARD.matcher(glob);
    int end = 0;
    for (; wildcard.find(); end = wildcard.end()) {
      String found = wildcard.group();
      regex.append(Pattern.quote(glob.substring(end, wildcard.start())));
      regex.append(
          switch (found) {
            case "**/" -> "(?:.*/)?";
            case "**" -> ".*";
            case "*" -> "[^/]*";
            case "?" -> "[^/]";
            default ->
                Stream.of(found.substring(1, found.length() - 1).split(",", -1))
                    .map(Glob::regex)
                    .collect(Collectors.joining("|", "(?:", ")"));
          });
    }
    return regex.append(Pattern.quote(glob.substring(end))).toString();
  }
}

package dev.umpire.godot.clock;

import dev.umpire.godot.rewrite.Edit;
import dev.umpire.godot.script.StringLiterals;
import dev.umpire.godot.script.Tokens;
import dev.umpire.godot.script.Tokens.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds where a script meets real time, and routes each place through the clock's face. */
final class Rewriter {
  private static final Set<String> BEFORE_AN_ALIAS = Set.of("=", ":=", "return");
  private static final Set<String> BEFORE_ANOTHER_MEANING =
      Set.of("var", "const", "enum", "class", "class_name", "signal", "is", "as", "->", "{");

  private final String path;
  private final Tokens tokens;
  private final String face;
  private final Predicate<String> mayUseTime;
  private final List<Edit> edits = new ArrayList<>();
  private String unseen = "";
  private Rewrite.Playback playback = Rewrite.Playback.NONE;
  private String playbackPlace = "";

  Rewriter(String path, Tokens tokens, String face, Predicate<String> mayUseTime) {
    this.mayUseTime = mayUseTime;
    this.path = path;
    this.tokens = tokens;
    this.face = "preload(" + StringLiterals.quote(face) + ")";
  }

  Rewrite rewrite() {
    for (int at = 0; at < tokens.size(); at++) {
      if (tokens.kind(at) == Kind.STRING) {
        string(at);
      } else if (tokens.kind(at) == Kind.NAME) {
        String name = tokens.text(at);
        member(at, name);
        if (Character.isUpperCase(name.charAt(0)) && !tokens.is(at - 1, ".")) {
          global(at, name);
        }
      }
    }
    return new Rewrite(edits, unseen, playback, playbackPlace);
  }

  private void global(int at, String name) {
    if (!tokens.is(at + 1, ".")) {
      bare(at, name);
      return;
    }
    String method = tokens.text(at + 2);
    String call = name + "." + method;
    String byResult = ClockWords.MARKED_BY_RESULT.get(call);
    String byArgument = ClockWords.MARKED_BY_ARGUMENT.get(call);
    boolean makes = ClockWords.WATCHED.contains(name) && method.equals("new");
    int close = tokens.closing(at + 3);
    if (name.equals("Time") && ClockWords.READS.contains(method)) {
      edits.add(new Edit(tokens.start(at), tokens.end(at), face, 0));
    } else if (!makes && byResult == null && byArgument == null) {
      if (ClockWords.NAMED_SINGLETONS.contains(name) && method.startsWith("call")) {
        cannotSee(at, name + " is called by name");
      }
    } else if (!tokens.is(at + 3, "(") || !tokens.is(close, ")")) {
      cannotSee(at, call + " is passed around");
    } else if (makes) {
      wrap(at, close, "(" + mark("watch", at), ") as " + name + ")");
    } else if (byResult != null) {
      wrap(at, close, mark(byResult, at), ")");
    } else if (byArgument != null && close > at + 4) {
      wrap(at + 4, argumentEnd(at + 4, close), mark(byArgument, at), ")");
    }
  }

  private void bare(int at, String name) {
    if (tokens.is(at + 1, "=") || tokens.is(at + 1, "(") || tokens.is(at + 1, ":")) {
      // An enum's member, a function or a variable may have such a name.
      if (!tokens.is(at - 1, "extends")) {
        return;
      }
    }
    if (ClockWords.NAMED_SINGLETONS.contains(name)) {
      if (!BEFORE_ANOTHER_MEANING.contains(tokens.text(at - 1))) {
        cannotSee(at, name + " is passed around");
      }
    } else if (ClockWords.WATCHED.contains(name)) {
      if (tokens.is(at - 1, "extends") || BEFORE_AN_ALIAS.contains(tokens.text(at - 1))) {
        cannotSee(at, name + " is used under another name");
      }
    }
  }

  private void string(int at) {
    String text = tokens.string(at);
    boolean lookedUp = tokens.is(at - 2, "get_singleton") || tokens.is(at - 2, "instantiate");
    if (lookedUp
        && (ClockWords.NAMED_SINGLETONS.contains(text) || ClockWords.WATCHED.contains(text))) {
      cannotSee(at, text + " is looked up by name");
    } else if ((text.contains("func ")
            && (text.contains("Time.get_") || text.contains("Thread.new(")))
        || ClockWords.READS.contains(text)
        || (text.contains("Time.get_") && tokens.source().contains("Expression"))) {
      cannotSee(at, "code in a string uses real time");
    } else if (text.endsWith(".gd") && readsScriptsAfresh(at) && mayUseTime.test(text)) {
      cannotSee(at, "a script may be read from its file again, without its rewrite");
    } else {
      member(at, text);
    }
  }

  private void member(int at, String name) {
    if (ClockWords.UNWATCHABLE.contains(name)) {
      cannotSee(at, name + " works on a thread of the engine's");
    } else if (name.equals("get_singleton")
        && tokens.is(at + 1, "(")
        && !isOneLiteral(at + 1)
        && tokens.source().contains("get_ticks")) {
      cannotSee(at, "a singleton is looked up by a name that is put together");
    } else if (ClockWords.PLAYBACK_POSITION.contains(name)) {
      observes(at, Rewrite.Playback.POSITION);
    } else if (ClockWords.PLAYBACK_STATE.contains(name) && !tokens.is(at + 1, "=")) {
      observes(at, Rewrite.Playback.STATE);
    }
  }

  private boolean readsScriptsAfresh(int path) {
    String source = tokens.source();
    boolean asText = tokens.is(path - 4, "FileAccess") && tokens.is(path - 1, "(");
    return (!asText
            && (source.contains("CACHE_MODE_IGNORE") || source.contains("CACHE_MODE_REPLACE")))
        || (source.contains("source_code") && source.contains("FileAccess"));
  }

  private boolean isOneLiteral(int open) {
    return tokens.kind(open + 1) == Kind.STRING && tokens.is(open + 2, ")");
  }

  private void observes(int at, Rewrite.Playback what) {
    if (what.compareTo(playback) > 0) {
      playback = what;
      playbackPlace = place(at);
    }
  }

  private int argumentEnd(int first, int close) {
    int last = tokens.closing(first);
    while (last + 1 < close && !tokens.is(last + 1, ",")) {
      last = tokens.closing(last + 1);
    }
    return last;
  }

  private String mark(String function, int at) {
    return face + "." + function + "(" + StringLiterals.quote(place(at)) + ", ";
  }

  private void wrap(int first, int last, String before, String after) {
    edits.add(Edit.insert(tokens.start(first), before, 0));
    // An inner wrap that ends at the same token must close first.
    edits.addFirst(Edit.insert(tokens.end(last), after, 0));
  }

  private void cannotSee(int at, String what) {
    if (unseen.isEmpty()) {
      unseen = place(at) + " (" + what + ")";
    }
  }

  private String place(int at) {
    return path + ":" + tokens.line(at);
  }
}

package dev.umpire.judge.accepted;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hides what differs from run to run in a message that is otherwise the same. */
public final class Masks {
  static final String NUMBER = "<number>";
  static final String WORD = "<word>";

  private static final Pattern ADDRESS = Pattern.compile("0x\\p{XDigit}{6,}");
  // An object's id, a name that Godot made up, and a resource's id.
  private static final Pattern ID = Pattern.compile("-?\\d{9,}|(?<=\\w@)\\d+|(?<=RID\\()\\d+");
  private static final Pattern DURATION =
      Pattern.compile(
          "(?<![\\w.])\\d+(?:\\.\\d+)?(?= ?(?:[mµμun]s|[mu]?secs?|(?:milli|micro)?seconds?|s)\\b)");
  private static final String A_NUMBER = "(?<![\\p{L}\\p{N}])-?\\d+(?:\\.\\d+)?(?![\\p{L}\\p{N}])";
  private static final String A_WORD = "[\\p{L}\\p{N}]+";
  private static final Pattern TOKEN = Pattern.compile("<\\w+>|" + A_NUMBER + "|" + A_WORD);
  private static final Pattern NUMBERS = Pattern.compile(A_NUMBER);
  private static final int MOST_WORDS_MASKED = 2;

  private Masks() {}

  /** Masks what is known to vary: ids, addresses and durations. */
  public static String of(String message) {
    if (message.chars().noneMatch(Character::isDigit)) {
      return message;
    }
    String masked = ID.matcher(ADDRESS.matcher(message).replaceAll("<address>")).replaceAll("<id>");
    return DURATION.matcher(masked).replaceAll("<time>");
  }

  /**
   * One text for two that are the same but for some numbers and a word or two, such as a temporary
   * name. Empty if they are different messages.
   */
  static Optional<String> covering(String one, String other) {
    if (!TOKEN.matcher(one).replaceAll("_").equals(TOKEN.matcher(other).replaceAll("_"))) {
      return Optional.empty();
    }
    Iterator<String> others = TOKEN.matcher(other).results().map(MatchResult::group).iterator();
    String masked =
        TOKEN
            .matcher(one)
            .replaceAll(token -> Matcher.quoteReplacement(covering(token, others.next())));
    List<String> tokens = TOKEN.matcher(masked).results().map(MatchResult::group).toList();
    int words = Collections.frequency(tokens, WORD);
    boolean alike = words == 0 || (words <= MOST_WORDS_MASKED && tokens.size() > 2 * words);
    return Optional.of(masked).filter(_ -> alike);
  }

  static boolean isPattern(String text) {
    return text.contains(NUMBER) || text.contains(WORD);
  }

  /** Matches every text that the masked one stands for. */
  static Pattern pattern(String masked) {
    return Pattern.compile(
        Pattern.quote(masked)
            .replace(NUMBER, "\\E(?:<id>|-?\\d+(?:\\.\\d+)?)\\Q")
            .replace(WORD, "\\E(?:<\\w+>|-?[\\p{L}\\p{N}]+)\\Q"));
  }

  private static String covering(MatchResult token, String other) {
    String own = token.group();
    return own.equals(other) ? own : isNumber(own) && isNumber(other) ? NUMBER : WORD;
  }

  private static boolean isNumber(String token) {
    return token.equals(NUMBER) || token.equals("<id>") || NUMBERS.matcher(token).matches();
  }
}

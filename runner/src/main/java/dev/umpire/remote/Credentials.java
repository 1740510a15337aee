package dev.umpire.remote;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.UmpireException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The headers for one server. Their values are read from variables, and never shown. */
final class Credentials {
  private static final String FOR_CACHE = "cache:";

  private final Map<String, String> headers = new LinkedHashMap<>();

  /**
   * A header is for {@code --remote}, unless it is marked for the cache or that is all there is.
   */
  Credentials(Endpoint endpoint, Options options, Map<String, String> environment) {
    for (String typed : options.all(Flag.REMOTE_HEADER)) {
      String[] sides = typed.split("=", 2);
      boolean forCache = sides[0].startsWith(FOR_CACHE);
      String name = sides[0].substring(forCache ? FOR_CACHE.length() : 0).toLowerCase(Locale.ROOT);
      String nextStep =
          "Put the header's value in an environment variable, and name that: "
              + Flag.REMOTE_HEADER
              + " authorization=BUILD_TOKEN";
      if (sides.length < 2 || !name.matches("[a-z0-9_.-]+") || name.endsWith("-bin")) {
        throw new UmpireException(Flag.REMOTE_HEADER + " needs NAME=VARIABLE.", nextStep);
      }
      // The variable goes unnamed, since a token may have been typed in its place.
      String value = environment.getOrDefault(sides[1], "").strip();
      if (!value.matches("[ -~]+")) {
        throw new UmpireException(
            "The variable for the header "
                + name
                + (value.isEmpty() ? " is not set." : " holds more than one line of ASCII."),
            nextStep);
      }
      Flag owner = forCache || !options.has(Flag.REMOTE) ? Flag.REMOTE_CACHE : Flag.REMOTE;
      String url =
          options
              .text(owner)
              .orElseThrow(
                  () ->
                      new UmpireException(
                          "The header " + name + " is for " + owner + ", which is not given.",
                          "Add " + owner + " URL, or leave out " + FOR_CACHE));
      if (Endpoint.parse(owner, url).equals(endpoint)) {
        headers.put(name, value);
      }
    }
    if (!headers.isEmpty() && !endpoint.tls() && !endpoint.isLoopback()) {
      throw new UmpireException(
          "Headers would travel to " + endpoint + " unencrypted.",
          "Use grpcs://, or a tunnel that ends on this machine.");
    }
  }

  Map<String, String> headers() {
    return headers;
  }

  /** A server may quote a header back, with or without a scheme such as Bearer. */
  String hiddenIn(String text) {
    String hidden = text;
    for (String value : headers.values()) {
      hidden =
          hidden.replace(value, "***").replace(value.substring(value.lastIndexOf(' ') + 1), "***");
    }
    return hidden;
  }
}

package dev.umpire.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.UmpireException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Nothing here opens a connection. */
class EndpointTest {
  @Test
  void readsBothSchemes() {
    assertThat(Endpoint.parse(Flag.REMOTE, "grpcs://build.invalid"))
        .isEqualTo(new Endpoint("build.invalid", 443, true));
    assertThat(Endpoint.parse(Flag.REMOTE, "grpc://[::1]:8980/").isLoopback()).isTrue();
  }

  @Test
  void refusesOtherFormsWithoutRepeatingThem() {
    for (String url :
        List.of(
            "s3cret",
            "https://s3cret:1",
            "grpc://s3cret",
            "grpc://a:99999",
            "grpcs://me:s3cret@a",
            "grpcs://a?key=s3cret",
            "grpcs://a/s3cret",
            "grpc:// s3cret")) {
      assertThatThrownBy(() -> Endpoint.parse(Flag.REMOTE, url))
          .isInstanceOf(UmpireException.class)
          .hasMessageNotContaining("s3cret");
    }
  }

  @Test
  void headersLeaveTheMachineOnlyUnderTls() {
    assertThat(headers("grpcs://build.invalid", Flag.REMOTE, "X-Key=KEY"))
        .isEqualTo(Map.of("x-key", "s3cret"));
    assertThatThrownBy(() -> headers("grpc://build.invalid:1", Flag.REMOTE, "X-Key=KEY"))
        .hasMessageContaining("unencrypted");
  }

  @Test
  void aHeaderForTheCacheNeedsOne() {
    assertThat(headers("grpcs://build.invalid", Flag.REMOTE_CACHE, "cache:x-key=KEY"))
        .containsOnlyKeys("x-key");
    assertThatThrownBy(() -> headers("grpcs://build.invalid", Flag.REMOTE, "cache:x-key=KEY"))
        .hasMessageContaining("is for --remote-cache");
  }

  private static Map<String, String> headers(String url, Flag server, String header) {
    Options options = Options.of(Path.of("")).with(server, url).with(Flag.REMOTE_HEADER, header);
    return new Credentials(Endpoint.parse(server, url), options, Map.of("KEY", "s3cret\n"))
        .headers();
  }
}

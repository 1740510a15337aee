package dev.umpire.cli;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.config.ProjectFolder;
import dev.umpire.io.Nearest;
import dev.umpire.model.UmpireException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/**
 * A subcommand's parsed command line.
 *
 * @param passThrough what followed {@code --}
 */
record Arguments(CommandLine line, List<String> passThrough) {

  static org.apache.commons.cli.Options optionsFor(Flag... flags) {
    var options = new org.apache.commons.cli.Options();
    for (Flag flag : flags) {
      Option.Builder option = Option.builder().longOpt(flag.longName()).desc(flag.help());
      if (flag.type() != Flag.Type.SWITCH) {
        option.hasArg().argName(flag.valueName());
      }
      options.addOption(option.get());
    }
    return options;
  }

  /** For a command that runs tests again as an earlier one did, and has these flags besides. */
  static org.apache.commons.cli.Options forRerun(Flag... more) {
    return optionsFor(
        Stream.concat(Flag.forRerun().stream(), Stream.of(more)).toArray(Flag[]::new));
  }

  static Arguments parse(Subcommand command, List<String> words) {
    int dashes = words.contains("--") ? words.indexOf("--") : words.size();
    String help = "See umpire " + command.name() + " --help.";
    try {
      var parser =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .get();
      CommandLine line =
          parser.parse(command.options(), words.subList(0, dashes).toArray(String[]::new));
      return new Arguments(line, words.subList(Math.min(dashes + 1, words.size()), words.size()));
    } catch (UnrecognizedOptionException e) {
      List<String> known =
          command.options().getOptions().stream()
              .map(option -> "--" + option.getLongOpt())
              .toList();
      String guess =
          Nearest.to(e.getOption(), known).stream()
              .findFirst()
              .map(name -> "Did you mean " + name + "? ")
              .orElse("");
      throw new UmpireException("Unknown option " + e.getOption() + ".", guess + help, e);
    } catch (MissingArgumentException e) {
      throw new UmpireException("--" + e.getOption().getLongOpt() + " needs a value.", help, e);
    } catch (ParseException e) {
      throw new UmpireException(e.getMessage() + ".", help, e);
    }
  }

  Map<Flag, List<String>> flags() {
    Map<Flag, List<String>> flags = new EnumMap<>(Flag.class);
    for (Flag flag : Flag.values()) {
      if (line.hasOption(flag.longName())) {
        String[] values = line.getOptionValues(flag.longName());
        flags.put(flag, values == null ? List.of() : List.of(values));
      }
    }
    return flags;
  }

  /** Reads the words as {@code [PROJECT] [SELECTION...]}, with the run's flags. */
  Options runOptions() {
    Path here = Path.of("").toAbsolutePath();
    ProjectFolder.Found found = ProjectFolder.find(here, line.getArgList());
    return new Options(found.project(), here, found.selection(), flags(), passThrough);
  }

  /** Reads the words as {@code [PROJECT]} alone. */
  Options projectOptions() {
    Options options = runOptions();
    if (!options.selection().isEmpty()) {
      throw new UmpireException(
          "'" + options.selection().getFirst() + "' is not a project's folder.",
          "This command takes no selection.");
    }
    return options;
  }
}

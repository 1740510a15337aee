package dev.umpire.driver.scenario;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.scenario.lockstep.Brief;
import dev.umpire.driver.scenario.lockstep.Limits;
import dev.umpire.driver.scenario.lockstep.Plan;
import dev.umpire.driver.scenario.role.Scenario;
import dev.umpire.model.UmpireException;
import java.util.List;
import java.util.Optional;

/** What umpire.toml and the command line say of all scenarios. */
record Settings(ConfigTable table, Limits limits, List<String> allowedClients) {
  static Settings of(Workspace workspace) {
    ConfigTable table =
        workspace
            .config()
            .table("scenarios")
            .allowOnly(
                "start_timeout",
                "wait_timeout",
                "frame_timeout",
                "server_args",
                "client_args",
                "after",
                "locks");
    Options options = workspace.options();
    List<String> clients = options.names(Flag.CLIENTS).stream().distinct().toList();
    Optional<String> problem = Plan.clientsProblem(clients);
    if (problem.isPresent()) {
      throw new UmpireException(
          Flag.CLIENTS + ": " + problem.get() + ".", "List client roles, as in --clients A,B.");
    }
    var limits =
        new Limits(
            table.seconds("start_timeout", Limits.DEFAULT.start()),
            table.seconds("wait_timeout", Limits.DEFAULT.await()),
            options
                .amount(Flag.SILENCE)
                .orElse(table.seconds("frame_timeout", Limits.DEFAULT.frame())),
            options.amount(Flag.TEST_TIMEOUT_MULTIPLIER).orElse(1.0));
    return new Settings(table, limits, clients);
  }

  Brief brief(Scenario scenario) {
    return new Brief(scenario.source(), scenario.expectedClients(), allowedClients, limits);
  }
}

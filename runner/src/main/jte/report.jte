@import dev.umpire.io.Installation
@import dev.umpire.model.*
@import dev.umpire.report.digest.*
@import dev.umpire.report.html.*
@param HtmlReport page
!{var run = page.run();}
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${Tally.verdict(run)}: ${page.title()}</title>
<style>$unsafe{HtmlReport.resource("report.css")}</style>
</head>
<body>
<header>
  <h1><span class="verdict ${run.passed() ? "passed" : "failed"}">${Tally.verdict(run)}</span> ${page.title()}</h1>
  <button id="theme" type="button">Light or dark</button>
  <p>${Tally.sentence(run)}</p>
  @if(!run.passed())
    <div id="why" class="failed">
      <p><b>${page.whyRed()}</b></p>
      @for(var cause : page.headlines())
        <p class="headline"><a href="#${page.anchor(cause.first())}">${cause.heldAgainst()}</a>: ${Text.block(Problems.headline(cause.first()))}</p>
      @endfor
    </div>
  @endif
  <p class="quiet">
    <time>${java.time.Instant.ofEpochSecond(run.started() / 1000).toString()}</time>
    @for(var group : Group.values())
      @if(!group.in(run).isEmpty())
        · ${Words.count(group.in(run).size(), "test")} ${group.label()}
      @endif
    @endfor
    @if(Tally.skippedSeconds(run) >= 0.05)
      · ${Words.seconds(Tally.skippedSeconds(run))} of waiting skipped
    @endif
    @if(!run.lanes().isEmpty())
      · <a href="#engines">Engines</a>
    @endif
    @if(!run.coverage().isEmpty())
      · <a href="#coverage">Coverage ${run.coverage().share(FileCoverage.Kind.LINE).toString()}</a>
    @endif
    · Umpire ${Installation.version()}
  </p>
</header>
<main>
  <form id="filters" role="search" autocomplete="off">
    <input type="search" name="text" placeholder="Search" title="Press / to search" aria-label="Search the report">
    <fieldset aria-label="Status">
      <label><input type="radio" name="status" value="" checked>all <b>${run.allCases().size()}</b></label>
      @for(var count : page.counts())
        <label><input type="radio" name="status" value="${count.getKey().toString()}">${Tally.spoken(count.getKey())} <b>${count.getValue()}</b></label>
      @endfor
    </fieldset>
    <select name="layer" aria-label="Layer">
      <option value="">every layer</option>
      @for(var layer : page.layers())
        <option>${layer.toString()}</option>
      @endfor
    </select>
    <select name="order" aria-label="Order">
      <option value="">failures first</option>
      <option value="seconds">slowest first</option>
    </select>
  </form>
  <p id="found" class="quiet" role="status"></p>
  @for(var note : run.notes())
    <p class="note">${Text.block(note)}</p>
  @endfor
  @if(!run.findings().isEmpty())
    <details class="panel" open>
      <summary><h2>Problems outside any test</h2></summary>
      @template.findings(page = page, causes = Cause.worstFirst(run.findings()), layer = Layer.BUILD)
    </details>
  @endif
  !{var acceptable = page.acceptable();}
  @if(!acceptable.isEmpty())
    <details class="panel" id="causes">
      <summary><h2>Engine messages and leaks</h2><span class="quiet">${Words.count(acceptable.size(), "cause")}</span></summary>
      <table>
        <tr><th scope="col">Times</th><th scope="col">Kind</th><th scope="col">Message</th><th scope="col">In</th></tr>
        @for(var cause : acceptable)
          <tr>
            <td>${cause.count()}</td>
            <td>${Tally.spoken(cause.first().kind())}</td>
            <td>${Text.block(Problems.headline(cause.first()))} <span class="quiet">${page.place(cause.first())}</span></td>
            <td>${cause.heldAgainst()}</td>
          </tr>
        @endfor
      </table>
      <p>To accept these and fail only on new ones: <code class="command">${page.commands().umpire("accept", java.util.List.of())}</code></p>
    </details>
  @endif
  <div id="tests">
    @for(var batch : page.sections().stream().gather(java.util.stream.Gatherers.windowFixed(100)).toList())
      <div class="batch" style="--tests:${batch.size()}">
      @for(var section : batch)
        @template.test(page = page, section = section)
      @endfor
      </div>
    @endfor
  </div>
  @if(!run.coverage().isEmpty())
    @template.coverage(coverage = run.coverage(), sources = page.sourcePages())
  @endif
  @if(!run.lanes().isEmpty())
    <details class="panel" id="engines" open>
      <summary><h2>Engines</h2><span class="quiet">${run.capacity().limitedBy().isEmpty() ? "" : "limited by " + Text.line(run.capacity().limitedBy())}</span></summary>
      @template.timeline(timeline = Timeline.ofEngines(run))
    </details>
  @endif
</main>
<p id="copied" role="status"></p>
<script>$unsafe{HtmlReport.resource("report.js")}</script>
</body>
</html>

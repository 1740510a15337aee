package dev.umpire.report.coverage;

import dev.umpire.godot.project.ResPaths;
import dev.umpire.io.Installation;
import dev.umpire.model.Coverage;
import dev.umpire.model.FileCoverage;
import dev.umpire.model.RunResult;
import dev.umpire.report.digest.Text;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * Coverage as Cobertura XML, by its {@code coverage-04.dtd}. A folder is a package, and a file a
 * class.
 */
public final class Cobertura {
  private final XMLStreamWriter xml;

  private Cobertura(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static String of(RunResult run) {
    var text = new StringWriter();
    try {
      new Cobertura(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(run);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private void write(RunResult run) throws XMLStreamException {
    Coverage all = run.coverage();
    xml.writeStartDocument("UTF-8", "1.0");
    openRated("coverage", all);
    counts("lines", all.share(FileCoverage.Kind.LINE));
    counts("branches", all.share(FileCoverage.Kind.BRANCH));
    xml.writeAttribute("version", Installation.version());
    xml.writeAttribute("timestamp", Long.toString(run.started()));
    open("sources");
    open("source");
    xml.writeCharacters(Text.line(run.project()));
    close(2);
    open("packages");
    Map<String, List<FileCoverage>> folders =
        all.files().stream()
            .collect(
                Collectors.groupingBy(
                    file -> ResPaths.folderOf(file.path()), TreeMap::new, Collectors.toList()));
    for (Map.Entry<String, List<FileCoverage>> folder : folders.entrySet()) {
      openRated("package", new Coverage(folder.getValue(), List.of()));
      String name = ResPaths.fromTheTop(folder.getKey()).replace('/', '.');
      xml.writeAttribute("name", name.isEmpty() ? "." : Text.line(name));
      open("classes");
      for (FileCoverage file : folder.getValue()) {
        file(file);
      }
      close(2);
    }
    close(2);
    xml.close();
  }

  private void file(FileCoverage file) throws XMLStreamException {
    openRated("class", new Coverage(List.of(file), List.of()));
    xml.writeAttribute("name", Text.line(ResPaths.nameOf(file.path())));
    xml.writeAttribute("filename", Text.line(ResPaths.fromTheTop(file.path())));
    xml.writeEmptyElement("methods");
    open("lines");
    for (CoveredLine line : CoveredLine.in(file)) {
      open("line");
      xml.writeAttribute("number", Integer.toString(line.number()));
      xml.writeAttribute("hits", Integer.toString(line.count()));
      FileCoverage.Share taken = line.taken();
      if (taken.all() > 0) {
        xml.writeAttribute("branch", "true");
        xml.writeAttribute(
            "condition-coverage",
            (int) taken.percent() + "% (" + taken.ran() + "/" + taken.all() + ")");
      }
      close(1);
    }
    close(2);
  }

  private void openRated(String element, Coverage part) throws XMLStreamException {
    open(element);
    xml.writeAttribute("line-rate", rate(part.share(FileCoverage.Kind.LINE)));
    xml.writeAttribute("branch-rate", rate(part.share(FileCoverage.Kind.BRANCH)));
    xml.writeAttribute("complexity", "0");
  }

  private void counts(String what, FileCoverage.Share share) throws XMLStreamException {
    xml.writeAttribute(what + "-covered", Long.toString(share.ran()));
    xml.writeAttribute(what + "-valid", Long.toString(share.all()));
  }

  private void open(String element) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
  }

  private void close(int elements) throws XMLStreamException {
    for (int count = 0; count < elements; count++) {
      xml.writeEndElement();
    }
  }

  private static String rate(FileCoverage.Share share) {
    return String.format(Locale.ROOT, "%.4f", share.percent() / 100);
  }
}

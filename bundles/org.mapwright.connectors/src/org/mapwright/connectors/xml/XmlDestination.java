package org.mapwright.connectors.xml;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.delivery.Shipment;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.Target;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Refusal;
import org.xml.sax.SAXException;

/** Writes one XML file into the run folder for each root element that has rows under it. */
public final class XmlDestination implements Destination {
  private static final int BUFFER = 1 << 16;

  private final Target.InXml target;
  private final Site site;
  private final List<Document> documents = new ArrayList<>();
  private final Map<Document, Long> written = new LinkedHashMap<>();

  private record Document(Node root, @Nullable DocumentSchema schema) {
    String file() {
      return root.name + ".xml";
    }
  }

  public XmlDestination(Target.InXml target, Site site) {
    this.target = target;
    this.site = site;
    for (Node root : new Outlines(target, site.job()).roots()) {
      DocumentSchema schema = schemaOf(root);
      if (schema != null) {
        schema.arrange(root);
      }
      documents.add(new Document(root, schema));
    }
    site.folder().claim(documents.stream().map(Document::file).toList());
  }

  private @Nullable DocumentSchema schemaOf(Node root) {
    List<String> named =
        root.structures()
            .mapToObj(it -> target.elements().get(it).schema())
            .filter(it -> !it.isEmpty())
            .distinct()
            .toList();
    if (named.size() > 1) {
      throw new Refusal(
          root.place + ": " + root.name + " has more than one schema: " + String.join(", ", named));
    }
    return named.isEmpty() ? null : new DocumentSchema(site.project().resolve(named.get(0)));
  }

  @Override
  public void deliver(Shipment shipment) {
    written.clear();
    for (Document document : documents) {
      List<Structure> structures =
          document.root.structures().mapToObj(site.job().target().structures()::get).toList();
      long rows = structures.stream().mapToLong(shipment::count).sum();
      if (rows > 0) {
        long placed = write(document, structures, shipment);
        if (placed != rows && !shipment.isRefused()) {
          throw new Refusal(
              document.file()
                  + " has no place for "
                  + (rows - placed)
                  + " of its rows, as this run does not deliver the elements that they are within");
        }
        written.put(document, rows);
      }
    }
  }

  private long write(Document document, List<Structure> structures, Shipment shipment) {
    try (Scratch scratch = shipment.scratch();
        OutputStream out =
            new BufferedOutputStream(Files.newOutputStream(draft(document)), BUFFER)) {
      Map<Integer, Siblings> tables = new HashMap<>();
      for (Structure structure : structures) {
        int link = target.elements().get(structure.number()).link();
        tables.put(structure.number(), new Siblings(shipment.rows(structure), link, scratch));
      }
      String judge = document.schema == null ? document.file() : document.schema.name();
      return new DocumentWriter(
              shipment,
              tables,
              target.elements(),
              new Markup(out, document.schema),
              document.file(),
              judge)
          .write(document.root);
    } catch (IOException e) {
      throw Refusal.of("cannot write " + document.file(), e);
    } catch (XMLStreamException | SAXException e) {
      throw new Refusal("cannot write " + document.file() + ": " + e.getMessage(), e);
    }
  }

  private Path draft(Document document) {
    return site.folder().work().resolve(document.file());
  }

  @Override
  public List<Receipt> commit() {
    List<Receipt> receipts = new ArrayList<>();
    for (Map.Entry<Document, Long> each : written.entrySet()) {
      try {
        Files.move(draft(each.getKey()), site.folder().stage(each.getKey().file()));
      } catch (IOException e) {
        throw Refusal.of("cannot write " + each.getKey().file(), e);
      }
      receipts.add(new Receipt(each.getKey().file(), each.getValue(), 0, false));
    }
    return receipts;
  }

  @Override
  public void close() {
    // The drafts go with the folder's working data.
  }
}

package org.mapwright.portal.jobs;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.maps.Catalogue;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.maps.JobCard;
import org.mapwright.portal.operations.InputFolder;
import org.mapwright.portal.operations.Launcher;
import org.mapwright.portal.runs.History;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.portal.web.Words;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.wording.Figures;

/** The list of jobs, and the page from which one is supplied and started. */
public record JobPages(
    CurrentMaps maps, History history, Launcher launcher, InputFolder inputs, long largestUpload) {
  private static final int RECENT = 5;

  record Line(JobCard job, @Nullable Run last) {}

  record Field(JobCard.Input parameter, String value, @Nullable String mark) {
    String hint() {
      return switch (parameter.type().kind()) {
        case DATE -> "date, as 2027-01-31";
        case TIMESTAMP -> "timestamp, as 2027-01-31T18:00:00";
        case BOOLEAN -> "true or false";
        default -> parameter.type().word();
      };
    }
  }

  public List<Route> routes() {
    return List.of(
        Route.get("/jobs", Need.VIEWER, this::list),
        Route.get(
            "/jobs/{job}",
            Need.VIEWER,
            exchange -> page(exchange, launcher.saved(named(exchange)))),
        Route.post("/jobs/{job}/start", Need.OPERATOR, this::start),
        Route.post("/jobs/{job}/input", Need.OPERATOR, this::upload).taking(largestUpload));
  }

  private JobCard named(Exchange exchange) {
    return maps.get().job(exchange.variable("job"));
  }

  private Reply list(Exchange exchange) {
    Catalogue catalogue = maps.get();
    Map<String, Run> latest = new HashMap<>();
    history.all().forEach(run -> latest.putIfAbsent(run.job(), run));
    return Reply.page("jobs", "Jobs")
        .with(
            "lines",
            catalogue.jobs().stream().map(job -> new Line(job, latest.get(job.name()))).toList())
        .with("errors", catalogue.errors().stream().limit(20).toList());
  }

  private Reply.Page page(Exchange exchange, Map<String, String> values) {
    JobCard job = named(exchange);
    Map<String, String> mistakes = launcher.mistakes(job, values);
    Reply.Page page =
        Reply.page("job", job.name())
            .with("job", job)
            .with(
                "fields",
                job.parameters().stream()
                    .map(
                        it ->
                            new Field(
                                it, values.getOrDefault(it.name(), ""), mistakes.get(it.name())))
                    .toList())
            .with("runs", history.of(job.name()).stream().limit(RECENT).toList())
            .with("allRuns", Links.query("/runs", "job", job.name()))
            .with("largest", String.valueOf(largestUpload))
            .with("limit", Words.size(largestUpload));
    try {
      return page.with("files", inputs.list(job)).with("closed", null);
    } catch (Refusal refusal) {
      return page.with("files", List.of()).with("closed", refusal.getMessage());
    }
  }

  private Reply start(Exchange exchange) {
    JobCard job = named(exchange);
    Map<String, String> values = new TreeMap<>();
    job.parameters().stream()
        .map(JobCard.Input::name)
        .filter(name -> exchange.has("set-" + name))
        .forEach(name -> values.put(name, exchange.field("set-" + name).strip()));
    if (!launcher.mistakes(job, values).isEmpty()) {
      return page(exchange, values)
          .refusing(422, "A parameter is wrong, so nothing was saved or started.");
    }
    launcher.save(exchange.who(), job, values);
    if (exchange.field("then").equals("save")) {
      return new Reply.Redirect(job.href(), "The parameters are saved.");
    }
    return Reply.redirect(
        launcher
            .start(exchange.who(), job.name(), exchange.field("then").equals("chain"), Map.of())
            .href());
  }

  private Reply upload(Exchange exchange) {
    JobCard job = named(exchange);
    Map<Path, Exchange.Upload> files = new LinkedHashMap<>();
    try {
      exchange
          .uploads()
          .forEach(
              file -> files.put(inputs.place(job, file.name(), exchange.has("replace")), file));
    } catch (Refusal | Denial e) {
      return page(exchange, launcher.saved(job))
          .refusing(422, "Nothing was uploaded. " + e.getMessage());
    }
    files.forEach((place, file) -> inputs.put(exchange.who(), job, place, file::saveAs));
    return new Reply.Redirect(job.href(), Figures.count(files.size(), "file") + " uploaded.");
  }
}

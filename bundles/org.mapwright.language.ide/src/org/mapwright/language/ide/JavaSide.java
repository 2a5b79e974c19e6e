package org.mapwright.language.ide;

import java.util.List;
import java.util.Optional;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.types.Problem;
import org.mapwright.model.Named;

/** The Java that users write for their maps. A front end supplies it, as it needs the generator. */
public interface JavaSide {
  /** For a project whose Java cannot be seen. */
  JavaSide NONE =
      new JavaSide() {
        @Override
        public List<Problem> missing(Analysis analysis) {
          return List.of();
        }

        @Override
        public Optional<Edit> stub(Named element) {
          return Optional.empty();
        }
      };

  /** A problem for each rule or value set that is declared in Java and has no method. */
  List<Problem> missing(Analysis analysis);

  /** The edit that adds the method for such an element, creating the class if need be. */
  Optional<Edit> stub(Named element);
}

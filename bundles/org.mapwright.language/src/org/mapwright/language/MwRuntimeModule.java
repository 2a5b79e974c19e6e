package org.mapwright.language;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.linking.ILinkingDiagnosticMessageProvider;
import org.eclipse.xtext.naming.IQualifiedNameConverter;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.eclipse.xtext.parser.antlr.LexerBindings;
import org.eclipse.xtext.validation.CompositeEValidator;
import org.mapwright.language.capitals.CapitalsLexer;
import org.mapwright.language.scoping.UnknownNames;

/** Guice bindings of the language. */
public class MwRuntimeModule extends AbstractMwRuntimeModule {
  @Override
  public Class<? extends IValueConverterService> bindIValueConverterService() {
    return Words.class;
  }

  @Override
  public void configureRuntimeLexer(Binder binder) {
    binder
        .bind(Lexer.class)
        .annotatedWith(Names.named(LexerBindings.RUNTIME))
        .to(CapitalsLexer.class);
  }

  public Class<? extends IQualifiedNameConverter> bindIQualifiedNameConverter() {
    return Words.PlainNames.class;
  }

  public Class<? extends ISyntaxErrorMessageProvider> bindISyntaxErrorMessageProvider() {
    return SyntaxErrors.class;
  }

  public Class<? extends ILinkingDiagnosticMessageProvider>
      bindILinkingDiagnosticMessageProvider() {
    return UnknownNames.class;
  }

  /** The metamodel has no constraints of its own, and EMF's search for them takes time. */
  public void configureEObjectValidator(Binder binder) {
    binder
        .bindConstant()
        .annotatedWith(Names.named(CompositeEValidator.USE_EOBJECT_VALIDATOR))
        .to(false);
  }
}

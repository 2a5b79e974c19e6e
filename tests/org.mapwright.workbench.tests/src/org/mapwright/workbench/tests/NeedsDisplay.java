package org.mapwright.workbench.tests;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Skips tests unless the build has started the workbench for them. */
@EnabledIfSystemProperty(
    named = "mapwright.ui",
    matches = "true",
    disabledReason = "needs a display: xvfb-run -a ./mvnw -Pui verify")
@Retention(RetentionPolicy.RUNTIME)
@interface NeedsDisplay {}

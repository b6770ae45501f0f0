package dev.gauntlet.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** Skips a test, or a whole class, unless these programs are on the PATH. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(RequiresTools.ToolCheck.class)
public @interface RequiresTools {
  String[] value();

  /** Passes the annotation's programs to {@link Prerequisites}. */
  final class ToolCheck implements BeforeAllCallback, BeforeEachCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
      beforeEach(context);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
      AnnotationSupport.findAnnotation(context.getElement(), RequiresTools.class)
          .ifPresent(tools -> Prerequisites.requireTools(tools.value()));
    }
  }
}

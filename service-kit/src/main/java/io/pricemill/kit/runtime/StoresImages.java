package io.pricemill.kit.runtime;

import static java.util.Objects.requireNonNull;

import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** For the beans of the image lane, which exist only with a store configured and a collector to fetch. */
public final class StoresImages implements Condition {
    @Override
    public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
        var installation =
                (Installation) requireNonNull(context.getBeanFactory()).getSingleton("installation");
        return requireNonNull(installation).settings().images() != null
                && installation.mode() != Installation.Mode.NEVER;
    }
}

package io.pricemill.validator;

import io.pricemill.kit.rebuild.ServiceTables;
import io.pricemill.model.Service;
import io.pricemill.validator.runs.Released;
import java.util.List;

/** Which of the validator's tables are views of its events. */
public final class ValidatorSchema {
    private static final List<String> VIEWS = List.of("offers", "releases", "retractions", "revision_queue", "shops");
    private static final List<String> OTHERS = List.of("fences", "page_parts", "readings", "run_loads", "run_pages");

    public static final ServiceTables TABLES = new ServiceTables(Service.VALIDATOR, Released::new, VIEWS, OTHERS);

    private ValidatorSchema() {}
}

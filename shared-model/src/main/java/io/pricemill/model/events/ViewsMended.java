package io.pricemill.model.events;

import java.util.List;

/** A rebuild changed these views of the service, so whatever was made from them is out of date. */
@Stored("views-mended")
public record ViewsMended(List<String> views) implements Event {
    public static final String STREAM = "rebuilds";

    @Override
    public String stream() {
        return STREAM;
    }
}

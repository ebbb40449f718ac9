package io.pricemill.platforms.links;

import java.net.URI;
import org.jsoup.nodes.Element;

/** A link within the shop that is safe to follow. Its address is absolute and has no fragment. */
public record Link(URI address, Element element) {}

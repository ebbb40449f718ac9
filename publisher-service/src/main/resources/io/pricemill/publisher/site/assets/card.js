// Draws a product in a list.

import { element, picture, productLink } from "./dom.js";
import { ranked } from "./offers.js";
import { amounts, stockText } from "./prices.js";
import { counted, text } from "./text.js";

export function card(id, product, ...lines) {
  const title = element("p", "title", productLink(id, "", product.title || `#${id}`));
  const words = element("div", "words", product.brand && element("p", "brand", product.brand), title, ...lines);
  return element("li", "card", picture(product.image), words);
}

/** The offer that a list shows: the best, or the best at one shop. */
export function leadingOffer(product, manifest, shop) {
  const offers = ranked(product.offers, manifest);
  return offers.find((offer) => offer.shop === shop) ?? offers[0];
}

export function productCard(product, offer, manifest) {
  const shops = new Set(product.offers.map((each) => each.shop)).size;
  const where = offer.buyable ? text("atShop", { shop: offer.shop }) : stockText(offer);
  const made = card(
    product.id,
    product,
    element("p", "offer-line", amounts(offer, manifest)),
    element(
      "p",
      "where",
      element("span", "", where),
      element("span", shops > 1 ? "tag" : "", counted("shopCount", shops)),
    ),
  );
  made.classList.toggle("unavailable", !offer.buyable);
  return made;
}

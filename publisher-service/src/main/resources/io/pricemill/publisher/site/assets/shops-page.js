// The shops page: how fresh each shop's prices are, and the exchange rates.

import { element, section, shopLink, siteLink, table, time } from "./dom.js";
import { ago } from "./format.js";
import { setTitle, show } from "./frame.js";
import { isLate, isStale } from "./offers.js";
import { rateText } from "./prices.js";
import { locale, text } from "./text.js";

function stateOf(lastSuccess) {
  if (!lastSuccess) {
    return "never";
  }
  if (isStale(lastSuccess)) {
    return "stale";
  }
  return isLate(lastSuccess) ? "late" : "fresh";
}

function row(shop) {
  const state = stateOf(shop.last_success);
  return [
    shopLink(shop.url, "shop", shop.id),
    siteLink(`./?shop=${encodeURIComponent(shop.id)}`, "", shop.offers.toLocaleString(locale)),
    element(
      "span",
      "freshness",
      element("span", `tag state ${state}`, text(`state_${state}`)),
      shop.last_success && time(shop.last_success, ago(shop.last_success)),
    ),
  ];
}

setTitle(text("shops"));
show(({ manifest }) => {
  const headings = ["shop", "offerCount", "lastRead"].map((key) => text(key));
  const rates = Object.keys(manifest.rates).map((currency) => element("li", "", rateText(currency, manifest)));
  document
    .getElementById("content")
    .replaceChildren(
      element("div", "panel", table(headings, manifest.shops.map(row))),
      element("p", "muted", text("staleShops")),
      rates.length ? section(text("rates"), element("ul", "rates", ...rates)) : "",
    );
});

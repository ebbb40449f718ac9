// Draws every shop's offer for a product.

import { element, shopLink, time } from "./dom.js";
import { ago, money } from "./format.js";
import { cheapest, worth } from "./offers.js";
import { amounts, cutText, stockText } from "./prices.js";
import { text } from "./text.js";

function unitPriceText(offer, manifest) {
  const converted = () => {
    const amount = Number(offer.unit_price) * worth(offer.currency, manifest);
    return `≈\u00a0${money(amount < 0.1 ? amount.toFixed(4) : amount, manifest.currency)}`;
  };
  const price = offer.cost.converted ? converted() : money(offer.unit_price, offer.currency);
  return text("unitPrice", { price, unit: offer.unit === "piece" ? text("piece") : offer.unit });
}

function notes(offer, isSetApart, manifest) {
  const parts = [
    stockText(offer),
    offer.unit_price && unitPriceText(offer, manifest),
    offer.currency ? isSetApart && text("noRate") : text("noCurrency"),
  ];
  const seen = time(offer.seen_at, text("seen", { ago: ago(offer.seen_at) }));
  return element("span", "notes", `${parts.filter(Boolean).join(" · ")} · `, seen);
}

function listPrice(offer) {
  const amount = element("s", "", money(offer.list_price, offer.currency));
  return element("span", "list-price", element("span", "unseen", `${text("listPrice")} `), amount);
}

function cut(drop, currency) {
  return element("span", `cut ${drop.kind}`, `${cutText(drop, currency)} · `, time(drop.at, ago(drop.at)));
}

function markText({ cost }, partial) {
  if (!partial) {
    return text("cheapest");
  }
  return cost.currency ? text("cheapestIn", { currency: cost.currency }) : text("cheapestAtShop");
}

/** Takes ranked offers. */
export function offerList(product, offers, manifest) {
  const best = cheapest(offers);
  const mixed = offers.some((offer) => offer.cost.unit !== offers[0].cost.unit);
  const list = element("ul", "offers panel");
  for (const offer of offers) {
    const isCheapest = best.offers.has(offer);
    const mark = isCheapest && element("span", "mark", markText(offer, best.partial));
    const drop = product.history.find((each) => each.shop === offer.shop && each.id === offer.id)?.drop;
    const row = element(
      "li",
      "offer",
      element("span", "seller", shopLink(offer.url, "shop", offer.shop), mark),
      amounts(offer, manifest),
      notes(offer, mixed && !offer.cost.hasRate, manifest),
      offer.list_price && listPrice(offer),
      offer.title !== product.title && element("span", "variant", offer.title),
      drop && offer.buyable && cut(drop, offer.currency),
    );
    row.classList.toggle("cheapest", isCheapest);
    row.classList.toggle("unavailable", !offer.buyable);
    list.append(row);
  }
  return list;
}

// Draws one product. Text from shops only ever becomes text nodes.

import { count, day, money } from "./format.js";
import { cheapest, isBuyable, isStale, ranked } from "./offers.js";

const STOCK = new Map([
  ["in_stock", "In stock"],
  ["out_of_stock", "Sold out"],
  ["preorder", "Pre-order"],
  ["missing", "No longer listed"],
]);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function shopLink(offer) {
  if (!/^https?:\/\//i.test(offer.url ?? "")) {
    return element("span", "shop", offer.shop);
  }
  const link = element("a", "shop", offer.shop);
  link.href = offer.url;
  link.rel = "nofollow noopener";
  link.title = offer.title;
  return link;
}

function notes(offer, now) {
  const stock = STOCK.get(offer.availability) ?? "Stock unknown";
  const state = isStale(offer.seen_at, now) ? `Last seen ${day(offer.seen_at)}` : stock;
  const unitPrice = offer.unit_price && `${money(offer.unit_price, offer.currency)} / ${offer.unit}`;
  return [state, unitPrice, !offer.currency && "currency not stated"].filter(Boolean).join(" · ");
}

function listPrice(offer) {
  const amount = element("s", "", money(offer.list_price, offer.currency));
  return element("span", "list-price", element("span", "unseen", "List price "), amount);
}

function markText(offer, partial) {
  if (!partial) {
    return "Cheapest";
  }
  return offer.currency ? `Cheapest in ${offer.currency}` : "Cheapest at this shop";
}

function offerRow(offer, best, showTitle, now) {
  const isCheapest = best.offers.has(offer);
  const mark = isCheapest && element("span", "mark", markText(offer, best.partial));
  const row = element(
    "li",
    "offer",
    element("span", "seller", shopLink(offer), mark),
    element("span", "price", money(offer.price, offer.currency)),
    element("span", "notes", notes(offer, now)),
    offer.list_price && listPrice(offer),
    showTitle && element("span", "variant", offer.title),
  );
  row.classList.toggle("cheapest", isCheapest);
  row.classList.toggle("unavailable", !isBuyable(offer, now));
  return row;
}

export function productCard(product, now) {
  const offers = ranked(product.offers, now);
  const best = cheapest(offers, now);
  // Two offers of one shop can only be told apart by their titles.
  const showTitles = offers.length > product.shops;
  const rows = element("ul", "offers");
  for (const offer of offers) {
    rows.append(offerRow(offer, best, showTitles, now));
  }
  const shops = element("span", "shops", count(product.shops, "shop"));
  const about = element("p", "about", element("span", "brand", product.brand), shops);
  const card = element("li", "product", about, element("h2", "title", product.title), rows);
  card.tabIndex = -1;
  return card;
}

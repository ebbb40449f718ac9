// The deals page: drops, restocks and arrivals, and cuts that are none.

import { card } from "./card.js";
import { element, section, siteLink, time } from "./dom.js";
import { ago } from "./format.js";
import { setTitle, show } from "./frame.js";
import { isStale } from "./offers.js";
import { place } from "./place.js";
import { amounts, cutText, ratesNote } from "./prices.js";
import { locale, text } from "./text.js";

const PAGE_SIZE = 12;

function dealCard(deal, manifest) {
  const saving = deal.kind === "drop" && element("span", "mark", `−${Math.floor(deal.drop.percent)}%`);
  const record = deal.record_low && element("span", "tag", text("recordLow"));
  return card(
    deal.product,
    deal,
    element("p", "offer-line", amounts(deal, manifest), saving, record),
    deal.drop && element("p", `cut ${deal.drop.kind}`, cutText(deal.drop, deal.currency)),
    !deal.cheapest && element("p", "muted", text("cheaperElsewhere")),
    element("p", "where", element("span", "", text("atShop", { shop: deal.shop })), time(deal.at, ago(deal.at))),
  );
}

function dealSection({ kind, total, deals }, manifest) {
  const list = element("ul", "cards");
  const more = element("button", "more", text("more"));
  const add = (count) => {
    const cards = deals
      .slice(list.children.length)
      .slice(0, count)
      .map((deal) => dealCard(deal, manifest));
    list.append(...cards);
    place[kind] = list.children.length;
    more.hidden = list.children.length === deals.length;
    return cards[0];
  };
  add(place[kind] || PAGE_SIZE);
  more.addEventListener("click", () => add(PAGE_SIZE).querySelector("a").focus({ preventScroll: true }));
  const counts = { shown: deals.length, total: total.toLocaleString(locale) };
  const extent = deals.length === 0 ? text("noDeals") : total > deals.length ? text("dealsShown", counts) : "";
  const about = element("p", "muted about", `${text(`about_${kind}`)} ${extent}`);
  const made = section(text(`deals_${kind}`), about, list, more);
  made.id = kind;
  return made;
}

setTitle(text("deals"));
show(async (catalogue) => {
  const { manifest } = catalogue;
  // A shop can go out of date after the site was built.
  const current = new Set(manifest.shops.filter((shop) => !isStale(shop.last_success)).map((shop) => shop.id));
  const lists = (await catalogue.current("deals.json")).lists
    .map((list) => ({ ...list, deals: list.deals.filter((deal) => current.has(deal.shop)) }))
    .filter((list) => list.deals.length > 0 || list.kind === "drop");
  const jumps = lists.map(({ kind }) => siteLink(`deals/${location.search}#${kind}`, "", text(`deals_${kind}`)));
  const links = [...jumps, siteLink("deals.atom", "", text("feed"))];
  document.getElementById("content").replaceChildren(
    element("ul", "chips", ...links.map((link) => element("li", "", link))),
    ...lists.map((list) => dealSection(list, manifest)),
    ratesNote(
      lists.flatMap((list) => list.deals),
      manifest,
    ) ?? "",
  );
});

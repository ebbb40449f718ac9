// A product's page, whether it was prerendered or is named in the address.

import { leadingOffer } from "./card.js";
import { element, isWebAddress, picture, productLink, ROOT, section, shopLink, siteLink } from "./dom.js";
import { setTitle, show } from "./frame.js";
import { appendHistory, lowestEver } from "./history.js";
import { offerList } from "./offer-list.js";
import { canBeBought, ranked } from "./offers.js";
import { keepPlace } from "./place.js";
import { amounts, priceText, ratesNote, stockText } from "./prices.js";
import { locale, text } from "./text.js";

const content = document.getElementById("content");
const askedId = content.dataset.product ?? new URLSearchParams(location.search).get("id");

/** An offer that was in stock when last seen may well still be. */
function whyNoPrice(product) {
  const stocked = product.offers.filter((offer) => canBeBought(offer.availability));
  if (stocked.some((offer) => offer.unconfirmed)) {
    return text("noConfirmedPrice");
  }
  return text(stocked.length > 0 ? "noRecentPrice" : "notBuyable");
}

function overview(product, best, manifest) {
  const brand = product.brand && siteLink(`./?brand=${encodeURIComponent(product.brand)}`, "", product.brand);
  const leadsToShop = best.buyable && isWebAddress(best.url);
  const buy = leadsToShop && shopLink(best.url, "buy", text("goToShop", { shop: best.shop }));
  const words = element(
    "div",
    "words",
    brand && element("p", "brand", brand),
    element("h1", "", product.title || `#${product.id}`),
    element("p", "best", best.buyable ? amounts(best, manifest) : whyNoPrice(product), buy),
    ...lowestEver(product, manifest),
  );
  return element("div", "overview", picture(product.image), words);
}

function otherSizes(products, manifest) {
  const label = (product) => product.size ?? product.title;
  const bySize = new Intl.Collator(locale, { numeric: true });
  const links = products
    .sort((a, b) => bySize.compare(label(a), label(b)))
    .map((product) => {
      const offer = leadingOffer(product, manifest);
      const price = element("span", "muted", offer.buyable ? priceText(offer, manifest) : stockText(offer));
      return element("li", "", productLink(product.id, "", label(product), " ", price));
    });
  return section(text("otherSizes"), element("ul", "chips sizes", ...links));
}

async function appendOtherSizes(parent, product, catalogue) {
  const others = await Promise.all(product.other_sizes.map((id) => catalogue.card(Number(id))));
  parent.append(others.length ? otherSizes(others, catalogue.manifest) : "");
}

/** Only prerendered pages come with a canonical link, since the other page stands for many products. */
function nameAddress(product) {
  if (content.dataset.product) {
    return;
  }
  const own = new URL(location.href);
  own.searchParams.set("id", product.id);
  keepPlace(own);
  const href = new URL(product.page ?? `product/?id=${product.id}`, ROOT);
  document.querySelector("link[rel=canonical]")?.remove();
  document.head.append(Object.assign(element("link"), { rel: "canonical", href }));
}

function drawUnknown() {
  setTitle(text("unknownProduct"));
  document.head.append(Object.assign(element("meta"), { name: "robots", content: "noindex" }));
  content.replaceChildren(
    element("h1", "", text("unknownProduct")),
    element("p", "", text("unknownProductWhy"), " ", siteLink("./", "", text("toFrontPage"))),
  );
}

show(async (catalogue) => {
  const { manifest } = catalogue;
  const product = /^\d{1,15}$/.test(askedId) ? await catalogue.product(Number(askedId)) : null;
  if (!product) {
    drawUnknown();
    return;
  }
  setTitle(product.title);
  nameAddress(product);
  const offers = ranked(product.offers, manifest);
  const priced = product.history.flatMap((history) => history.points);
  const rates = ratesNote([...offers, ...priced], manifest);
  const buying = element("div", "", section(text("offers"), offerList(product, offers, manifest), rates));
  const columns = element("div", "columns", buying);
  content.replaceChildren(overview(product, offers[0], manifest), columns);
  await Promise.all([appendOtherSizes(buying, product, catalogue), appendHistory(columns, product, manifest)]);
});

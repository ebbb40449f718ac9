// Keeps the search box, the filters and the address in step.

import { keepPlace, keepPlaceAtNextPause } from "./place.js";
import { text } from "./text.js";
import { brandTerm } from "./words.js";

const FILTERS = ["shop", "brand", "min", "max", "stock", "sort"];
const MOST_SUGGESTIONS = 30;

export const query = document.getElementById("query");
export const form = document.getElementById("filters");
const toggle = document.getElementById("toggle");
const fields = form.elements;

/** What is asked for, as strings that are empty where nothing is. */
export function asked() {
  const values = new FormData(form);
  const chosen = FILTERS.map((name) => [name, values.get(name)?.trim() ?? ""]);
  return { q: query.value.trim(), ...Object.fromEntries(chosen) };
}

export function filterCount(request) {
  return FILTERS.filter((name) => request[name]).length;
}

/** The fields themselves refuse what is not a number or a known order. */
export function readAddress() {
  const parameters = new URLSearchParams(location.search);
  query.value ||= parameters.get("q")?.slice(0, query.maxLength) ?? "";
  addShops([parameters.get("shop")].filter(Boolean));
  for (const name of FILTERS.filter((each) => each !== "stock")) {
    fields[name].value = parameters.get(name) ?? "";
  }
  fields.sort.selectedIndex = Math.max(0, fields.sort.selectedIndex);
  fields.stock.checked = parameters.get("stock") === fields.stock.value;
}

export function writeAddress(request) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(request)) {
    if (value) {
      address.searchParams.set(name, value);
    } else {
      address.searchParams.delete(name);
    }
  }
  if (document.activeElement === query) {
    keepPlaceAtNextPause(address);
  } else {
    keepPlace(address);
  }
}

function addShops(ids) {
  const listed = new Set([...fields.shop.options].map((option) => option.value));
  fields.shop.append(...ids.filter((id) => !listed.has(id)).map((id) => new Option(id, id)));
}

export function describe(request, manifest) {
  const count = filterCount(request);
  toggle.textContent = text("filters") + (count ? ` (${count})` : "");
  form.ariaLabel = text("filters");
  fields.clear.hidden = count === 0;
  addShops(manifest.shops.map((shop) => shop.id));
  const currency = manifest.currency ?? text("noCurrency");
  document.getElementById("min-label").textContent = text("minPrice", { currency });
  document.getElementById("max-label").textContent = text("maxPrice", { currency });
  form.hidden = false;
}

const brandTerms = new WeakMap();

/** A catalogue can have thousands of brands, which would make the browser's own list crawl. */
export async function suggestBrands(catalogue) {
  const brands = await catalogue.file(catalogue.manifest.search.brands);
  if (!brandTerms.has(brands)) {
    brandTerms.set(brands, brands.map(brandTerm));
  }
  const terms = brandTerms.get(brands);
  const typed = brandTerm(fields.brand.value);
  const fitting = brands.filter((_brand, index) => terms[index].startsWith(typed)).slice(0, MOST_SUGGESTIONS);
  fields.brand.list.replaceChildren(...fitting.map((brand) => new Option(brand)));
}

toggle.addEventListener("click", () => {
  toggle.ariaExpanded = String(form.classList.toggle("open"));
});

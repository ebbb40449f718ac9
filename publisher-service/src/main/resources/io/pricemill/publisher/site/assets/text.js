// The site's own words, in the visitor's choice of language or else the site's.

import WORDINGS from "./wordings.js";

const CHOICE = "pricemill.language";

/** A language that the address asks for is remembered, so that links keep to it. */
function choice(asked) {
  try {
    if (asked) {
      localStorage.setItem(CHOICE, asked);
    }
    return localStorage.getItem(CHOICE);
  } catch {
    // The browser forbids storage.
    return asked;
  }
}

const isKnown = (code) => Object.hasOwn(WORDINGS, code);
const languageOf = (tag) => tag?.toLowerCase().split("-")[0];
const asked = languageOf(new URLSearchParams(location.search).get("lang"));
const chosen = choice(isKnown(asked) ? asked : null);
const siteLocale = document.documentElement.lang;

export const locale = isKnown(chosen) && chosen !== languageOf(siteLocale) ? chosen : siteLocale;
const language = [languageOf(locale), "en"].find(isKnown);
const otherLanguage = Object.keys(WORDINGS).find((code) => code !== language);

export function text(key, values = {}) {
  return WORDINGS[language][key].replace(/\{(\w+)}/g, (_placeholder, name) => values[name]);
}

export function counted(key, count) {
  return text(count === 1 ? `${key}_one` : key, { count: count.toLocaleString(locale) });
}

export function translatePage() {
  document.documentElement.lang = locale;
  for (const each of document.querySelectorAll("[data-text]")) {
    each.textContent = text(each.dataset.text);
  }
  const query = document.getElementById("query");
  query.placeholder = text("search");
  query.ariaLabel = text("search");
}

export function offerOtherLanguage(button) {
  button.textContent = WORDINGS[otherLanguage].languageName;
  button.lang = otherLanguage;
  button.hidden = false;
  button.addEventListener("click", () => {
    const address = new URL(location.href);
    address.hash = "";
    address.searchParams.set("lang", otherLanguage);
    location.replace(address);
  });
}

// Takes a visitor who comes back to where they were. The browser cannot, since a list is drawn after its page loads.

/** Kept with the page's entry in the browser's history. Pages add how much of each list they show. */
export const place = { ...history.state };

let arrived = false;

export function keepPlace(address = location.href) {
  history.replaceState(place, "", address);
}

/** Acts once, and not if the visitor has scrolled meanwhile. */
export function returnToPlace() {
  if (!arrived && scrollY === 0) {
    if (place.top === undefined) {
      document.querySelector(`main [id="${CSS.escape(location.hash.slice(1))}"]`)?.scrollIntoView();
    } else if (performance.getEntriesByType("navigation")[0].type === "back_forward") {
      scrollTo(0, place.top);
    }
  }
  arrived = true;
}

document.addEventListener("click", (event) => {
  if (event.target.closest("a")) {
    place.top = scrollY;
    keepPlace();
  }
});

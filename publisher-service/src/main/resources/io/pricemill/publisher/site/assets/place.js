// Takes a visitor who comes back to where they were. The browser cannot, since a list is drawn after its page loads.

/** Kept with the page's entry in the browser's history. Pages add how much of each list they show. */
export const place = { ...history.state };

const PAUSE_MILLIS = 300;

let arrived = false;
let waiting = null;

export function keepPlace(address = waiting?.address ?? location.href) {
  clearTimeout(waiting?.timer);
  waiting = null;
  history.replaceState(place, "", address);
}

/** Browsers refuse to change the address as often as a key can repeat. */
export function keepPlaceAtNextPause(address) {
  clearTimeout(waiting?.timer);
  waiting = { address, timer: setTimeout(() => keepPlace(), PAUSE_MILLIS) };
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

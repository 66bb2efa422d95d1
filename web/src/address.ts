// The part of the address after "#" names the screen, so that a phone's Back button works.

export type Place = "" | "game" | "history" | "review" | "adviser";

const PLACES: Place[] = ["game", "history", "review", "adviser"];

export const address = {
  get place(): Place {
    const parts = new URLSearchParams(location.hash.slice(1));
    return PLACES.find((place) => parts.has(place)) ?? "";
  },

  go(place: Place): void {
    history.pushState({ canGoBack: true }, "", `#${place}`);
  },

  /** Without a new step in the browser's history. */
  replace(hash: string): void {
    history.replaceState(history.state, "", hash ? `#${hash}` : location.pathname);
  },

  /** Says whether the browser will do it, and send "popstate". */
  goBack(): boolean {
    const canGoBack = !!history.state;
    if (canGoBack) history.back();
    else this.replace("");
    return canGoBack;
  },

  setPath(path: string): void {
    history.replaceState(null, "", path);
  },
};

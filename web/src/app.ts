import type { Request } from "./net/messages";
import { newcomer, type Saved } from "./net/saved";
import { type Seat, Seats } from "./net/seats";
import { Session } from "./net/session";
import { browserShelf, network, tabShelf } from "./platform";
import { html, type Page } from "./ui/dom";
import { GamePage } from "./ui/game-page";
import { joiningPage, refusedPage, replacedPage, waitingPage } from "./ui/lobby-pages";
import { startPage } from "./ui/start-page";
import { chooseLanguage, LANGUAGES, WORDS } from "./words/languages";
import { headline } from "./words/narration";

const LANGUAGE = "seabattle.language";

/** Holds the session, if there is one, and shows the page that fits it. */
export class App {
  private readonly seats = new Seats(browserShelf, tabShelf, () => network.now());
  private language = chooseLanguage([browserShelf.get(LANGUAGE) ?? "", ...navigator.languages]);
  private session?: Session;
  /** Sessions that the player has left, and that have yet to tell their rooms so. */
  private parting: Session[] = [];
  private shown?: { name: string; page: Page };
  private readonly title = html("span");
  private readonly picker = html(
    "select",
    { id: "language" },
    ...LANGUAGES.map((value) => html("option", { value, lang: value }, WORDS[value].language)),
  );

  constructor() {
    this.picker.value = this.language;
    this.picker.onchange = () => {
      this.language = chooseLanguage([this.picker.value]);
      browserShelf.set(LANGUAGE, this.language);
      this.render();
    };
    document.body.append(html("header", { id: "bar" }, this.title, this.picker));
    this.resume(this.seats.find(location.pathname));
  }

  tick(): void {
    this.parting = this.parting.filter((session) => !session.isClosed);
    for (const session of [this.session, ...this.parting]) session?.tick();
    this.shown?.page.tick?.();
  }

  hurry(): void {
    for (const session of [this.session, ...this.parting]) session?.hurry();
  }

  key(event: KeyboardEvent): void {
    const { key, target } = event;
    const isInside = (selector: string) => target instanceof Element && target.closest(selector);
    if (event.ctrlKey || event.altKey || event.metaKey || isInside("input, select, dialog, #chat"))
      return;
    if ((key === "Enter" || key === " ") && isInside("button")) return;
    // A held Enter must not run on from the last ship into the first shot.
    if (key === "Enter" && event.repeat) return;
    if (this.shown?.page.key?.(event)) event.preventDefault();
  }

  private enter(name: string, request: Request): void {
    this.sit(newcomer(name, request));
  }

  private resume(seat: Seat | undefined): void {
    // Another tab may have played on since the seat was read.
    const latest = seat && this.seats.latest(seat.saved.secret);
    this.session = undefined;
    if (latest) {
      history.replaceState(null, "", latest.page);
      this.sit(latest.saved);
    } else {
      this.render();
    }
  }

  private sit(saved: Saved): void {
    const locker = this.seats.take(location.pathname, saved.secret);
    this.session = new Session(saved, network, locker, () => this.render());
    this.session.tick();
    this.render();
  }

  private leave(session: Session): void {
    const { secret, welcome, end } = session.player.saved;
    this.session = undefined;
    this.seats.forget(secret);
    // An invitation that was used or refused for good leads nowhere now.
    if (welcome ?? (end === "full" || end === "wrong-code")) history.replaceState(null, "", "./");
    session.leave();
    this.parting.push(session);
    this.render();
  }

  private render(): void {
    const words = WORDS[this.language];
    const [kind, makePage] = this.choosePage();
    const name = `${kind} ${this.language}`;
    if (this.shown?.name !== name) {
      this.shown?.page.root.remove();
      this.shown = { name, page: makePage() };
      document.body.append(this.shown.page.root);
      document.documentElement.lang = this.language;
      this.title.textContent = kind === "start" ? "" : words.title;
      this.picker.setAttribute("aria-label", words.languages);
    }
    this.shown.page.update?.();
    // A tab in the background shows whose turn it is.
    document.title =
      this.session && kind === "game"
        ? `${headline(words, this.session.player)} · ${words.title}`
        : words.title;
  }

  private choosePage(): [kind: string, make: () => Page] {
    const { session, seats } = this;
    const words = WORDS[this.language];
    if (!session) {
      return [
        "start",
        () =>
          startPage(
            words,
            seats.unfinished(location.pathname),
            this.enter.bind(this),
            this.resume.bind(this),
          ),
      ];
    }
    const { status, player } = session;
    const { end, secret } = player.saved;
    const leave = () => this.leave(session);
    if (status === "replaced")
      return ["replaced", () => replacedPage(words, () => this.resume(seats.latest(secret)))];
    if (player.duel) return ["game", () => new GamePage(words, session, leave)];
    if (end) return ["refused", () => refusedPage(words, end, leave)];
    if (player.stage === "joining")
      return [status, () => joiningPage(words, status === "knocking", leave)];
    return ["waiting", () => waitingPage(words, session, leave)];
  }
}

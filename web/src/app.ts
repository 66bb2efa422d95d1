import { address, type Place } from "./address";
import type { Core } from "./core/core";
import { loadCore } from "./core/load";
import { Game, type GameRequest } from "./game";
import { codeInAddress, network } from "./net/server";
import { Readings } from "./readings";
import { Rulebook } from "./rulebook";
import { playSound } from "./sounds";
import { storedGames } from "./store/games";
import { preferences } from "./store/preferences";
import { browserShelf, tabShelf } from "./store/shelf";
import { freshId, type GameKind, isNetworked, type Slot, Slots } from "./store/slots";
import type { Page } from "./ui/dom";
import { Frame } from "./ui/frame";
import { GamePage } from "./ui/game-page";
import { invitationPage, offerPage } from "./ui/invitation-page";
import {
  failedPage,
  joiningPage,
  loadingPage,
  refusedPage,
  replacedPage,
  waitingPage,
} from "./ui/lobby-pages";
import { playerName } from "./ui/names";
import { returnButtons, startPage } from "./ui/start-page";
import { keepOffline } from "./updates";
import { chooseLanguage, language, tr } from "./words";

/** As `kUsualPace` in src/play/. It is for the eye to follow, so less motion means none. */
const PACE = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 650;

/** Holds what is open, and shows the page that fits it. */
export class App {
  private readonly slots = new Slots(browserShelf, tabShelf);
  private readonly frame = new Frame(() => this.changeLanguage());
  private readonly rulebook = new Rulebook();
  private readonly loading: Promise<Core>;
  private readings?: Readings;
  private game?: Game;
  /** Games that the player has left, and that have yet to tell their rooms so. */
  private parting: Game[] = [];
  private isWaitingForCore = false;
  private hasFailed = false;
  private isRenderDue = false;

  constructor() {
    chooseLanguage([preferences.get("language"), ...navigator.languages]);
    browserShelf.onFailure = () => this.frame.warnOfStorage();
    this.loading = loadCore(
      () => this.tick(),
      () => this.fail(),
    );
    this.loading.then(
      (core) => {
        this.rulebook.open(core);
        this.readings = new Readings(
          core,
          this.rulebook,
          () => this.renderSoon(),
          (place) => this.go(place),
          () => this.back(),
        );
        this.followAddress();
        void keepOffline((update) => this.frame.offerUpdate(update));
      },
      () => this.fail(),
    );
    const page = location.pathname;
    const invited = codeInAddress()
      ? this.slots.list(page).find((slot) => slot.page === page)
      : undefined;
    const slot = this.slots.current(page) ?? invited;
    if (slot && (isNetworked(slot) || address.place === "game")) this.resume(slot);
    this.render();
  }

  get scene(): string {
    return this.frame.scene;
  }

  /** Forward leads into the game that Back has left. */
  retrace(): void {
    const slot = address.place === "game" && !this.game && this.slots.current(location.pathname);
    if (slot) this.resume(slot);
    this.followAddress();
  }

  private followAddress(): void {
    const { place } = address;
    if (this.game && !this.game.isNetworked && place !== "game" && place !== "review")
      this.closeGame();
    this.readings?.follow(place);
    this.render();
  }

  noticeOtherTab(): void {
    this.game?.checkHolder();
  }

  key(event: KeyboardEvent): void {
    this.frame.key(event);
  }

  paste(event: ClipboardEvent): void {
    this.frame.paste(event);
  }

  fail(): void {
    this.hasFailed = true;
    this.render();
  }

  private tick(): void {
    this.parting = this.parting.filter((game) => game.tick());
    this.game?.tick();
    this.frame.tick();
  }

  private go(place: Place): void {
    address.go(place);
    this.followAddress();
  }

  private back(): void {
    if (!address.goBack()) this.followAddress();
  }

  private begin(kind: GameKind, request: GameRequest): void {
    this.open(
      { id: freshId(), kind, page: location.pathname, time: 0, text: "", opponent: {} },
      request,
    );
  }

  private resume({ id }: Slot): void {
    // Another tab may have played on since the slot was read.
    const slot = this.slots.list(location.pathname).find((each) => each.id === id);
    this.game = undefined;
    if (!slot) {
      this.render();
      return;
    }
    if (isNetworked(slot)) address.setPath(slot.page);
    this.open({ ...slot, page: location.pathname }, { name: playerName() });
  }

  private open(slot: Slot, request: GameRequest): void {
    if (this.isWaitingForCore) return;
    this.isWaitingForCore = true;
    if (!isNetworked(slot) && address.place !== "game") address.go("game");
    if (!this.readings) this.render();
    const start = (core: Core) => {
      this.isWaitingForCore = false;
      const game = new Game(slot, request, {
        core,
        network,
        slots: this.slots,
        server: location.host,
        pace: PACE,
        learns: preferences.learns,
        learningSince: preferences.get("learning-since"),
        onChange: () => this.renderSoon(),
        onSound: playSound,
        onGame: storedGames.add,
      });
      if (game.isOpen) {
        this.game = game;
      } else {
        this.slots.setAside(slot);
        this.frame.warn(() => tr("A saved game is damaged, and cannot go on."));
      }
      this.followAddress();
    };
    this.loading.then(start, () => this.fail());
  }

  private leave(game: Game): void {
    if (!game.isNetworked) {
      this.back();
      return;
    }
    // An invitation that was used leads nowhere now.
    if (game.view.isSeated && codeInAddress()) address.setPath("./");
    this.closeGame();
    this.render();
  }

  private closeGame(): void {
    if (!this.game) return;
    this.game.leave();
    this.parting.push(this.game);
    this.game = undefined;
  }

  private changeLanguage(): void {
    this.game?.forgetView();
    this.readings?.forgetViews();
    this.render();
  }

  private renderSoon(): void {
    if (this.isRenderDue) return;
    this.isRenderDue = true;
    queueMicrotask(() => {
      this.isRenderDue = false;
      this.render();
    });
  }

  private render(): void {
    const [kind, makePage] = this.choosePage();
    this.frame.show(`${kind} ${language}`, makePage);
  }

  private choosePage(): [kind: string, make: () => Page] {
    const { game, readings } = this;
    if (this.hasFailed) return ["failed", failedPage];
    if (game?.isReplaced) return ["replaced", () => replacedPage(() => this.resume(game.slot))];
    // A rematch that begins needs the player, whatever was being read meanwhile.
    if (game && game.view.stage !== "finished" && address.place === "review") {
      address.replace(game.isNetworked ? "" : "game");
      readings?.follow(address.place);
    }
    const reading =
      game && address.place !== "review"
        ? undefined
        : readings?.page(() => game?.view.prospect ?? "");
    if (reading) return reading;
    if (game) return this.pageOfGame(game);

    const needsCore = !readings && address.place !== "" && address.place !== "game";
    if (this.isWaitingForCore || needsCore) return ["loading", loadingPage];
    if (address.place) address.replace("");
    const code = codeInAddress();
    const begin = this.begin.bind(this);
    const resume = this.resume.bind(this);
    const unfinished = () => this.slots.list(location.pathname);
    if (code) {
      const toStart = () => {
        address.setPath("./");
        this.render();
      };
      return [
        "invitation",
        () =>
          invitationPage(
            code,
            this.rulebook,
            returnButtons(unfinished().filter(isNetworked), this.rulebook, resume),
            begin,
            toStart,
          ),
      ];
    }
    const actions = { begin, resume, go: this.go.bind(this) };
    return ["start", () => startPage(unfinished(), this.rulebook, actions)];
  }

  private pageOfGame(game: Game): [kind: string, make: () => Page] {
    const leave = () => this.leave(game);
    const review = () => this.readings?.review(game.send({ do: "record" }) as string);
    const { stage, table, offer } = game.view;
    if (table) return [`game ${game.slot.id}`, () => new GamePage(game, { leave, review })];
    if (offer) {
      const accept = (kind: GameKind, request: GameRequest) => {
        this.closeGame();
        this.begin(kind, request);
      };
      return ["offer", () => offerPage(game.view.headline, offer, this.rulebook, accept, leave)];
    }
    if (stage === "turned-away") return [stage, () => refusedPage(game.view.headline, leave)];
    if (stage === "awaiting-opponent") return [stage, () => waitingPage(game, leave)];
    return [stage, () => joiningPage(game.view.headline, leave)];
  }
}

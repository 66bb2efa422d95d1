import { other } from "../net/messages";
import type { Session } from "../net/session";
import type { Words } from "../words/en";
import { headline, levelName, notice, prospect, remark } from "../words/narration";
import { Aiming } from "./aiming";
import { ask } from "./ask";
import { Chat } from "./chat";
import { button, html, type Page, setText } from "./dom";
import { Field } from "./field";
import { enemyField, ownField } from "./field-state";
import { Placing } from "./placing";

const clockFace = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export class GamePage implements Page {
  readonly root: HTMLElement;
  private readonly headline = html("h1", { id: "headline" });
  private readonly clock = html("span", { id: "clock", role: "timer", "aria-live": "off" });
  private readonly remark = html("p", { id: "remark" });
  private readonly notice = html("p", { id: "notice", role: "status" });
  private readonly prospect = html("p", { id: "prospect", class: "hint", role: "status" });
  private readonly score = html("p", { id: "score" });
  private readonly own: Field;
  private readonly enemy: Field;
  private readonly placing: Placing;
  private readonly aiming: Aiming;
  private readonly chat: Chat;
  private readonly afterwards: HTMLElement;
  private readonly buttons;

  constructor(
    private readonly words: Words,
    private readonly session: Session,
    leave: () => void,
  ) {
    this.own = new Field(words, "own", words.yourFleet);
    this.enemy = new Field(words, "enemy", words.enemyFleet);
    this.placing = new Placing(words, session, this.own);
    this.aiming = new Aiming(words, session, this.enemy);
    this.chat = new Chat(words, session);
    const resign = () => session.act((player) => player.resign());
    const buttons = (this.buttons = {
      rematch: button(
        "rematch",
        words.rematch,
        () => session.act((player) => player.askRematch()),
        "main",
      ),
      newGame: button("new-game", words.newGame, leave, "main"),
      resign: button(
        "resign",
        words.resign,
        () => ask(this.root, words, words.askResign, words.resign, resign),
        "quiet",
      ),
      leave: button(
        "leave",
        words.leave,
        () => {
          if (this.isDecided) leave();
          else ask(this.root, words, words.askLeave, words.leave, leave);
        },
        "quiet",
      ),
    });
    this.afterwards = html(
      "div",
      { class: "controls" },
      buttons.rematch,
      buttons.newGame,
      this.prospect,
    );
    const menu = html("div", { class: "menu" }, this.chat.opener, buttons.resign, buttons.leave);
    this.root = html(
      "main",
      { id: "game", class: this.chat.root.hidden ? "" : "with-chat" },
      html("div", { id: "status", "aria-live": "polite" }, this.headline, this.clock, this.remark),
      this.own.root,
      this.enemy.root,
      html("div", { id: "panel" }, this.placing.root, this.aiming.root, this.afterwards, menu),
      ...[this.score, this.chat.root, this.chat.peek, this.notice],
    );
  }

  update(): void {
    const { words, buttons } = this;
    const { player } = this.session;
    const { stage, seat, score, saved } = player;
    const placing = stage === "placing";
    setText(this.headline, headline(words, player));
    setText(this.remark, remark(words, player));
    this.remark.classList.toggle("alarm", stage === "finished" && player.duel?.reason !== "sunk");

    const [own, enemy] = [ownField(player), enemyField(player)];
    const count = placing ? words.toPlace : words.afloat;
    this.own.show(own, placing && !own.hand ? "" : count(own.listed.length));
    this.enemy.show(enemy, words.afloat(enemy.listed.length));
    const { computer } = saved.request;
    this.enemy.showName(
      computer ? words.computer(levelName(words, computer)) : (player.opponent ?? ""),
    );
    setText(
      this.score,
      score[0] + score[1] > 0 ? `${words.score} ${score[seat]} : ${score[other(seat)]}` : "",
    );

    this.afterwards.hidden = stage !== "finished";
    buttons.resign.hidden = this.isDecided;
    buttons.newGame.hidden = player.hasCompany;
    buttons.rematch.hidden = !player.hasCompany;
    buttons.leave.hidden = stage === "finished" && !player.hasCompany;
    buttons.rematch.disabled = player.wantsRematch;
    setText(
      buttons.rematch,
      saved.game?.rematch[other(seat)] ? words.acceptRematch : words.rematch,
    );
    setText(this.prospect, prospect(words, player));
    for (const part of [this.placing, this.aiming, this.chat]) part.update();
    this.tick();

    if (this.root.dataset.stage !== stage) {
      this.root.dataset.stage = stage;
      this.root.classList.toggle("before-battle", placing || stage === "awaiting-fleet");
      if (!document.activeElement?.closest("#chat, dialog, select"))
        (placing ? this.own : this.enemy).focus();
    }
  }

  tick(): void {
    const { countdowns, player } = this.session;
    // The clock is that of the player whom the headline names.
    const isMine = player.stage === "placing" || player.stage === "my-turn";
    const isRunning = !this.isDecided && this.session.status === "online";
    const left = isRunning
      ? countdowns.clock(isMine ? player.seat : other(player.seat))
      : undefined;
    setText(this.clock, left === undefined ? "" : clockFace(left));
    this.clock.classList.toggle("short", left !== undefined && left <= 5);
    setText(this.notice, notice(this.words, this.session));
  }

  key(event: KeyboardEvent): boolean {
    return (this.session.player.stage === "placing" ? this.placing : this.aiming).key(event);
  }

  private get isDecided(): boolean {
    const { stage } = this.session.player;
    return stage === "auditing" || stage === "finished";
  }
}

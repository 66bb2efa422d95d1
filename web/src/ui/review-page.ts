import type { Review } from "../core/views";
import { tr } from "../words";
import { progressChart } from "./charts";
import { button, html, type Page, setText } from "./dom";
import { Field } from "./field";
import { backButton } from "./frame";
import { obeyKey } from "./keys";
import { RulesInForce } from "./rule-texts";

const half = (id: string, look: string) => ({
  field: new Field(id),
  name: html("h2", { class: look }),
  appraisal: html("p", { id: `${id}-appraisal` }),
});

/** A finished game, shot by shot. */
export class ReviewPage implements Page {
  readonly root: HTMLElement;
  readonly title = tr("Review");
  private readonly result = html("h1", { id: "headline" });
  private readonly alarm = html("p", { id: "fault", class: "alarm", role: "status" });
  private readonly shot = html("p", { id: "shot", "aria-live": "polite" });
  private readonly halves = [half("left", "mine"), half("right", "theirs")] as const;
  private readonly caveat = html("p", { id: "caveat", class: "hint" });
  private readonly rules = new RulesInForce();
  private readonly chart = html("div");
  private readonly slider = html("input", {
    id: "step",
    type: "range",
    min: 0,
    "aria-label": tr("Shot"),
  });
  private readonly buttons;

  constructor(
    private readonly review: Review,
    private readonly prospect: () => string,
    private readonly back: () => void,
  ) {
    this.buttons = {
      earlier: button("earlier", tr("Previous"), () => this.stepBy(-1)),
      later: button("later", tr("Next"), () => this.stepBy(1)),
      costliest: button("costliest", tr("Next costly choice"), () =>
        review.send({ do: "costliest" }),
      ),
      wasted: button("wasted", tr("Next wasted shot"), () => review.send({ do: "wasted" })),
    };
    this.slider.oninput = () => review.send({ do: "go", step: this.slider.valueAsNumber });
    this.root = html(
      "main",
      { id: "review" },
      backButton(back),
      html("div", { class: "status" }, this.result, this.alarm, this.shot),
      html("div", { class: "fields" }, ...this.halves.map(({ field }) => field.root)),
      html("div", { class: "steps" }, ...Object.values(this.buttons)),
      html("div", { class: "timeline" }, this.chart, this.slider, this.caveat),
      html(
        "div",
        { class: "appraisals" },
        ...this.halves.map(({ name, appraisal }) => html("div", {}, name, appraisal)),
      ),
      this.rules.root,
      html("div", { class: "menu" }, this.asBots),
    );
  }

  private readonly asBots = button(
    "as-bots",
    "",
    () => this.review.send({ do: "as-bots" }),
    "quiet",
  );

  update(): void {
    const { view } = this.review;
    setText(this.result, view.result);
    setText(this.alarm, view.fault || this.prospect());
    setText(this.shot, view.shot);
    for (const side of [0, 1] as const) {
      const { field, name, appraisal } = view.halves[side];
      this.halves[side].field.show(field, name);
      setText(this.halves[side].name, name);
      setText(this.halves[side].appraisal, appraisal.join("\n"));
    }
    const [{ field: left }, { field: right }] = view.halves;
    this.root.dataset.shown = left.inPlay ? "left" : "right";
    setText(this.caveat, (left.inPlay ? left : right).caveat);
    this.rules.show(view.rules);
    this.chart.replaceChildren(progressChart(view));
    this.slider.max = String(view.shots.length);
    this.slider.value = String(view.step);
    this.buttons.costliest.disabled = !view.hasCostliest;
    this.buttons.wasted.disabled = !view.hasWasted;
    setText(
      this.asBots,
      view.countsAsBots
        ? tr("Rows 1–%1, as for people", left.rows.length)
        : tr("Rows 0–%1, as for bots", left.rows.length - 1),
    );
  }

  key(event: KeyboardEvent): boolean {
    return obeyKey(event, {
      ArrowLeft: () => this.stepBy(-1),
      ArrowRight: () => this.stepBy(1),
      Home: () => this.review.send({ do: "go", step: 0 }),
      End: () => this.review.send({ do: "go", step: this.review.view.shots.length }),
      c: () => this.review.send({ do: "costliest" }),
      w: () => this.review.send({ do: "wasted" }),
      Escape: this.back,
    });
  }

  focus(): void {
    this.slider.focus({ preventScroll: true });
  }

  private stepBy(steps: number): void {
    this.review.send({ do: "go", step: Math.max(0, this.review.view.step + steps) });
  }
}

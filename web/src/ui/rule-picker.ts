import type { Option, RuleForm, RuleMenu, RulesView } from "../core/views";
import type { Rulebook } from "../rulebook";
import { tr } from "../words";
import { ask } from "./dialog";
import { button, html, labelled, setOptions, setText } from "./dom";

const CUSTOM = "";

function select(id: string, options: Option[]): HTMLSelectElement {
  const element = html("select", { id });
  setOptions(element, options, CUSTOM);
  return element;
}

class CustomForm {
  readonly root: HTMLElement;
  private readonly fields;

  constructor(menu: RuleMenu) {
    const sides = menu.sides.map(String).map((value) => ({ value, label: value }));
    const fields = (this.fields = {
      width: select("width", sides),
      height: select("height", sides),
      ships: html("input", { id: "lengths", autocomplete: "off", maxlength: 200 }),
      touch: select("touch", menu.touch),
      turn: select("turn-rule", menu.turn),
      tell: select("tell", menu.tell),
    });
    this.root = html(
      "div",
      { id: "custom" },
      html(
        "div",
        { class: "row" },
        labelled(tr("Columns"), fields.width),
        labelled(tr("Rows"), fields.height),
      ),
      labelled(tr("Ships’ lengths"), fields.ships),
      labelled(tr("Ships may touch"), fields.touch),
      labelled(tr("A turn"), fields.turn),
      labelled(tr("An answer tells"), fields.tell),
    );
  }

  fill(form: RuleForm): void {
    for (const [key, field] of Object.entries(this.fields)) {
      field.value = String(form[key as keyof RuleForm]);
    }
  }

  read(): RuleForm {
    const { width, height, ships, touch, turn, tell } = this.fields;
    return {
      width: Number(width.value),
      height: Number(height.value),
      // Half a character would be no JSON.
      ships: ships.value.replace(/\p{Cs}/gu, " "),
      touch: touch.value,
      turn: turn.value,
      tell: tell.value,
    };
  }
}

/** A button that names the rules, and opens the choice of others. That choice is remembered. */
export class RulePicker {
  private readonly opener = button("rules", "…", () => this.open());
  readonly root = html(
    "div",
    { class: "rule-picker" },
    html("span", { id: "rules-label" }, tr("Rules")),
    this.opener,
  );
  private shown?: RulesView;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly onChoice: (name: string) => void,
  ) {
    this.opener.setAttribute("aria-labelledby", "rules-label rules");
    this.opener.setAttribute("aria-haspopup", "dialog");
  }

  /** With nothing while the core is loading. */
  show(rules: RulesView | undefined): void {
    this.shown = rules;
    this.opener.disabled = !rules;
    setText(this.opener, rules?.title ?? "…");
  }

  private open(): void {
    const menu = this.rulebook.menu();
    if (!menu || !this.shown) return;
    const { presets } = menu;
    const preset = select("preset", [
      ...presets.map(({ name, title }) => ({ value: name, label: title })),
      { value: CUSTOM, label: tr("Custom") },
    ]);
    preset.setAttribute("aria-label", tr("Rules"));
    const sentences = html("ul", { id: "sentences", "aria-live": "polite" });
    const custom = new CustomForm(menu);
    const problem = html("p", { id: "problem", class: "alarm", role: "alert" });
    const picked = () => presets.find(({ name }) => name === preset.value);

    // A custom rule set starts from the last that was shown.
    function showPicked(): void {
      const rules = picked();
      custom.root.hidden = !!rules;
      sentences.hidden = !rules;
      sentences.replaceChildren(...(rules?.sentences ?? []).map((text) => html("li", {}, text)));
      if (rules) custom.fill(rules.form);
      setText(problem, "");
    }
    custom.fill(this.shown.form);
    custom.root.oninput = () => setText(problem, "");
    preset.value = presets.find(({ name }) => name === this.shown?.name)?.name ?? CUSTOM;
    preset.onchange = showPicked;
    showPicked();

    let name = "";
    const dialog = ask(this.root.closest("main") ?? this.root, {
      text: tr("Choose the rules"),
      fields: [preset, sentences, custom.root, problem],
      yes: tr("Choose"),
      check: () => {
        const outcome = this.rulebook.check(custom.read());
        setText(problem, outcome.problem ?? "");
        name = outcome.rules?.name ?? "";
        return !!name;
      },
      onYes: () => {
        this.rulebook.choose(name);
        this.onChoice(name);
      },
    });
    dialog.id = "rule-choice";
  }
}

import { preferences } from "../store/preferences";
import { tr } from "../words";
import { ask } from "./dialog";
import { button, html, setText } from "./dom";

/** The switch for the expert's learning, and the button that makes it forget. */
export function learningControls(): HTMLElement {
  const outcome = html("p", { id: "forgotten", class: "hint", role: "status" });
  const show = () => toggle.setAttribute("aria-checked", String(preferences.learns));
  const flip = () => {
    preferences.set("no-learning", preferences.learns ? "1" : "");
    show();
  };
  const forget = () => {
    // To the second, as a record's date is.
    preferences.set("learning-since", `${new Date().toISOString().slice(0, 19)}Z`);
    setText(outcome, tr("The expert has forgotten your games."));
  };
  const askToForget = () => {
    setText(outcome, "");
    ask(root, {
      text: tr("Make the expert forget all your games so far? They stay in the history."),
      yes: tr("Forget"),
      isDangerous: true,
      onYes: forget,
    });
  };

  const toggle = button("learns", tr("The expert learns from my games"), flip, "quiet");
  toggle.setAttribute("role", "switch");
  show();
  const forgetter = button("forget", tr("Make it forget"), askToForget, "quiet");
  const root = html("div", { class: "learning" }, toggle, forgetter, outcome);
  return root;
}

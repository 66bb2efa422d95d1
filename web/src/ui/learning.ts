import { preferences } from "../store/preferences";
import { tr } from "../words";
import { ask } from "./dialog";
import { button, html, setText, toggle } from "./dom";

/** The switch for the expert's learning, and the button that makes it forget. */
export function learningControls(): HTMLElement {
  const outcome = html("p", { id: "forgotten", class: "hint", role: "status" });
  const forget = () => {
    // To the second, as a record's date is.
    preferences.set("learning-since", `${new Date().toISOString().slice(0, 19)}Z`);
    setText(outcome, tr("The expert has forgotten your games."));
  };
  const askToForget = () => {
    setText(outcome, "");
    ask(root, {
      text: tr(
        "Make the expert forget all games so far, under every name? They stay in the history.",
      ),
      yes: tr("Forget"),
      isDangerous: true,
      onYes: forget,
    });
  };

  const learns = toggle(
    "learns",
    tr("The expert learns from my games"),
    preferences.learns,
    (isOn) => preferences.set("no-learning", isOn ? "" : "1"),
  );
  const forgetter = button("forget", tr("Make it forget"), askToForget, "quiet");
  const root = html("div", { class: "learning" }, learns, forgetter, outcome);
  return root;
}

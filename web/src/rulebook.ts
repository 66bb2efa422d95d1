import type { Core } from "./core/core";
import type { RuleForm, RuleMenu, RulesView } from "./core/views";
import { preferences } from "./store/preferences";

/** What the core says of rule sets, and the one that the player has chosen. */
export class Rulebook {
  private core?: Core;
  private announce?: () => void;
  /** Until then it knows only the chosen rules' name. */
  readonly opened = new Promise<void>((resolve) => (this.announce = resolve));
  /** Kept here too, so that another tab's choice does not change what this one shows. */
  chosen = preferences.get("rules");

  open(core: Core): void {
    this.core = core;
    this.announce?.();
  }

  choose(name: string): void {
    this.chosen = name;
    preferences.set("rules", name);
  }

  /** An empty name stands for the usual rules. */
  describe(name: string): RulesView | undefined {
    return (
      (this.core?.call({ do: "describe-rules", rules: name }) as RulesView | null) ?? undefined
    );
  }

  menu(): RuleMenu | undefined {
    return this.core?.call({ do: "list-rules" }) as RuleMenu | undefined;
  }

  check(form: RuleForm): { rules?: RulesView; problem?: string } {
    return this.core?.call({ do: "check-rules", ...form }) ?? {};
  }
}

import { untrack } from 'svelte';
import { scenarioIn } from '#shared/app/scenarios';
import { withInitials } from '#shared/base/fields';
import type { JsonObject } from '#shared/base/json';
import type { Playable } from '#shared/rules/rule-set';
import { forceOf } from '#shared/scenarios/forces';
import type { ListedScenario } from '#shared/scenarios/scenario';
import { asScript } from '#shared/scenarios/script';
import type { Candidate } from '#shared/tracker/line-ups';
import { useLibrary } from '../../../library/library';

/** The scenario of a game that is being set up, if it has one. */
export interface ScenarioChoice {
  picked: ListedScenario | undefined;
  /** Its two forces, to offer among the armies. */
  readonly candidates: Candidate[];
  /** What it adds to the set-up's `scenario`. */
  readonly terms: JsonObject;
}

export function useScenarioChoice(rules: () => Playable, query: () => URLSearchParams): ScenarioChoice {
  const library = useLibrary();
  let id = $state(untrack(() => query().get('scenario')));
  const found = $derived(scenarioIn(library, id));
  const picked = $derived(found?.ruleSet === rules().id ? found : undefined);
  const candidates = $derived(
    (picked?.sides ?? []).map((_, side) => ({
      key: `scenario-${side}`,
      group: 'The scenario’s forces',
      force: forceOf(picked!, side, rules(), withInitials(rules().options)),
      houseRulesId: null,
    })),
  );
  const terms: JsonObject = $derived({ ...(picked && { script: asScript(picked) }) });
  return {
    get picked() {
      return picked;
    },
    set picked(scenario) {
      id = scenario?.id ?? null;
    },
    get candidates() {
      return candidates;
    },
    get terms() {
      return terms;
    },
  };
}

import type { Component } from 'svelte';
import type { JsonObject } from '#shared/base/json';
import type { Records } from '#shared/records/records';
import type { Choices } from '../../parts/lab-choices';

/** For a study that needs house rules and no stable. */
export interface RulesStudyProps<Options = JsonObject> {
  options: Options;
  houseRulesId: string | null;
  choices: Choices;
}

export interface Study<Props extends object> {
  id: string;
  label: string;
  /** The armies that it has been given, whose house rules hold until others are chosen. */
  armiesIn?(choices: Choices, records: Records): (string | null)[];
  load(): Promise<{ default: Component<Props> }>;
}

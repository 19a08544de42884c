import { createContext } from 'svelte';
import type { JsonObject } from '#shared/base/json';
import type { Playable } from '#shared/rules/rule-set';
import type { OwnScenario, Scenario } from '#shared/scenarios/scenario';

/** The scenario that is being written. */
export interface Editing {
  readonly scenario: OwnScenario;
  readonly rules: Playable;
  readonly options: JsonObject;
  /** What its rules call a turn. */
  readonly noun: string;
  /** Changes in a row with the same `merge` are undone as one. */
  change(changes: Partial<Scenario>, merge?: string, label?: string): void;
}

export const [useEditing, provideEditing] = createContext<Editing>();

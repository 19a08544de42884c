import type { Applicant } from '#shared/events/create';
import { isArmed } from '#shared/events/model';
import { armyNamed, personFrom, type TypedPerson } from '#shared/events/people';
import { samplesOffered } from '#shared/rules/picked';
import type { RuleSet } from '#shared/rules/rule-set';
import { candidatesFor, type Candidate } from '#shared/tracker/line-ups';
import { useLibrary } from '../../../library/library';
import { useArmiesRead } from '../../../library/read-armies.svelte';
import { attempt } from '../attempt';

export interface People {
  /** The armies, or combatants, that can enter or be named by someone who does. */
  readonly candidates: Candidate[];
  readonly applicants: Applicant[];
  /** Why what was typed cannot be read. */
  readonly problem: string | null;
  /** False until the armies that they name have been read. */
  readonly ready: boolean;
}

/** Makes applicants of people as they are typed. Call this while the component is being made. */
export function usePeople(rules: () => RuleSet, typed: () => TypedPerson[]): People {
  const library = useLibrary();
  const candidates = $derived(
    candidatesFor({ ...rules(), samples: samplesOffered(rules(), library) }, library).filter(isArmed),
  );
  const { value: people = [], problem = null } = $derived(attempt(typed));
  const read = useArmiesRead(() =>
    people.map(({ army }) => library.get('army', armyNamed(army, candidates)?.key ?? '')),
  );
  const applicants = $derived(people.map((person) => personFrom(person, candidates, library)));
  return {
    get candidates() {
      return candidates;
    },
    get applicants() {
      return applicants;
    },
    get problem() {
      return problem;
    },
    get ready() {
      return read.done;
    },
  };
}

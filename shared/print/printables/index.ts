import { InputError } from '../../base/input-error';
import type { PrintJob } from '../job';
import type { Subject } from '../subject';
import { battleReport } from './battle-report';
import { boxLabels } from './box-labels';
import { catalogue } from './catalogue';
import { eventPages } from './event-pages';
import { packingList } from './packing-list';
import { phaseSheet } from './phase-sheet';
import { playAids } from './play-aids';
import type { Choices, Printable, PrintableKind } from './printable';
import { quickReference } from './quick-reference';
import { recipeCards } from './recipe-cards';
import { rosterCards } from './roster-cards';
import { rosterSheet } from './roster-sheet';
import { scenarioPages } from './scenario-pages';
import { soloPages } from './solo-pages';
import { testPage } from './test-page';

/** Every kind of thing that can be printed, in the order in which they are offered. */
const KINDS: PrintableKind[] = [
  eventPages,
  scenarioPages,
  rosterCards,
  rosterSheet,
  phaseSheet,
  quickReference,
  playAids,
  battleReport,
  packingList,
  boxLabels,
  catalogue,
  recipeCards,
  soloPages,
  testPage,
];

export function printablesOf(subject: Subject): Printable[] {
  return KINDS.flatMap((kind) => kind(subject));
}

export function jobFor(subject: Subject, printableId: string, choices: Choices): PrintJob {
  const printables = printablesOf(subject);
  const printable =
    printables.find(({ id }) => id === printableId) ??
    printables.find(({ standsFor }) => standsFor === printableId);
  if (!printable) {
    const known = printables.map(({ id }) => id).join(', ');
    throw new InputError(`${subject.title} has no "${printableId}" to print. It has: ${known}.`);
  }
  const lacking = printable.lacking?.();
  if (lacking) throw new InputError(`${subject.title}: ${lacking}`);
  return jobOf(subject, printable, choices);
}

export function jobOf(subject: Subject, printable: Printable, choices: Choices): PrintJob {
  return {
    title: `${subject.title} – ${printable.label}`,
    rules: subject.rules,
    settings: { ...choices.settings, ...printable.fixed },
    content: printable.content(choices),
  };
}

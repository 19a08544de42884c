import { allUnitsOf } from '../armies/glossary';
import type { Holdings } from '../armies/holdings';
import { abilitiesByPhase, type Phase } from '../armies/phases';
import { withRuleNotes, type RuleNotes } from '../armies/rule-notes';
import { FIGURES, reviewForce, warningsAbout } from '../armies/review';
import { withVeteran } from '../armies/veteran';
import type { JsonObject } from '../base/json';
import { showNumber } from '../base/locale';
import type { FindPhoto } from '../collection/photos/find-photo';
import { modelSheet } from '../engine/datasheet';
import type { Force, Unit } from '../engine/setup';
import type { EventView } from '../events/model';
import type { Recipe } from '../paints/records';
import type { Report } from '../reports/model';
import type { Aid } from '../rules/aids';
import { ANY_GAME_ID } from '../rules/games';
import { fielded } from '../rules/line-up';
import type { CardFace, Chapter, RuleSet } from '../rules/rule-set';
import type { Papers } from '../scenarios/papers';
import type { SoloSet } from '../solo/records';
import type { Photo } from './job';
import { toPrint, type Stock } from './stock';

interface PrintedUnit {
  id: string;
  face: CardFace;
  /** In an army with datasheets, these hold all that its rule set says of it too. */
  unit: Unit;
  figures: number;
  photo?: Photo;
}

export interface PrintedArmy {
  name: string;
  colour: string;
  /** Its own rules, where a subject's armies may differ in them. */
  rules?: string;
  /** Such as the number of figures and the cost. */
  totals: { label: string; value: string }[];
  /** What is wrong with the army or the make-up of a unit; a profile's own faults are on its face. */
  warnings: string[];
  units: PrintedUnit[];
  /** Without the rules that the player leaves off, and with their words for those that they have shortened. */
  force: Force;
  phases(): Phase[];
  /** What the player has written of an army of the library, and of its profiles, by id. */
  notes?: { army: string; profiles: Record<string, string> };
}

/** What is to be printed, in words that no longer depend on a rule set. Every printable is made from one. */
export interface Subject {
  title: string;
  /** The name of the game, and of the house rules if there are any. */
  rules: string;
  credit: string;
  armies: PrintedArmy[];
  reference: Chapter[];
  aids: Aid[];
  /** Its entries in the collection. */
  stock?: Stock;
  recipes?: readonly Recipe[];
  solo?: SoloSet;
  /** For an army, what the collection has of it. */
  holdings?(): Holdings;
  /** For a game. */
  report?(): Report;
  scenario?: Papers;
  /** Each side of a scenario with its reinforcements, which only its own player may see. */
  reinforced?: PrintedArmy[];
  event?: EventView;
  /** For an event, by entrant. */
  portraits?: (Photo | undefined)[];
}

export interface RulesInForce {
  ruleSet: RuleSet;
  options: JsonObject;
  /** The name of the house rules that gave the options. */
  houseRules: string | null;
  /** What the player has made of the rules of a force's game. */
  notesOn?(force: Force): RuleNotes;
}

/** The colour of whatever belongs to no army. */
export const HOUSE_COLOUR = '#2c5540';

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** A unit's card, or else one for each of its profiles, with boxes for casualties where there are several figures. */
function printedUnits(unit: Unit, { ruleSet, options }: RulesInForce): Omit<PrintedUnit, 'unit'>[] {
  const { id, members } = unit;
  if (ruleSet.army.unitCard) {
    return [
      { id, face: ruleSet.army.unitCard(unit, options), figures: sum(members.map(({ count }) => count)) },
    ];
  }
  return members.map((member, index) => {
    const { name, stats, count } = member;
    const title = members.length === 1 || name === unit.name ? unit.name : `${unit.name}: ${name}`;
    const face = ruleSet.profile.card(title, stats, options, modelSheet(member, unit));
    const tracks = count > 1 ? [...face.tracks, { label: 'Figures', boxes: count }] : face.tracks;
    return { id: `${id}/${index}`, face: { ...face, tracks }, figures: count };
  });
}

function writtenOut(unit: Unit, { profile }: RuleSet): Unit {
  const members = unit.members.map((member) => ({
    ...member,
    ...profile.writtenOut?.(member.name, member.stats, member.datasheet),
  }));
  return { ...unit, members };
}

/** Where figures act alone, each has wounds of its own, and so a card. */
function separately({ units, armyRules = [] }: Force, { army }: RuleSet): (Unit & { mustered: string })[] {
  return [...armyRules, ...units].flatMap((unit) => {
    if (army.shape !== 'figures' || armyRules.includes(unit)) return { ...unit, mustered: unit.id };
    return fielded(army.shape, [unit]).map((figure, at) => ({
      ...figure,
      id: `${unit.id}/${at}`,
      mustered: unit.id,
    }));
  });
}

function totalsOf(
  force: Force,
  { ruleSet, options }: RulesInForce,
): Pick<PrintedArmy, 'totals' | 'warnings'> {
  const { cost, budget, units, warnings } = reviewForce(force, ruleSet, options);
  const figures = sum(units.map((unit) => unit.figures));
  const usual = ruleSet.army.shape === 'units' ? FIGURES : ruleSet.nouns.profile;
  const nouns = force.units.some(({ datasheet }) => datasheet) ? ['model', 'models'] : usual;
  const totals = [{ label: nouns[figures === 1 ? 0 : 1]!, value: showNumber(figures) }];
  if (cost !== null && (cost !== 0 || budget !== null))
    totals.push({
      label: 'points',
      value: budget === null ? showNumber(cost) : `${showNumber(cost)} of ${showNumber(budget)}`,
    });
  const ofUnits = units.flatMap((review) => warningsAbout(review.unit, review.warnings));
  const illegal = [...warnings, ...ofUnits].filter(({ level }) => level === 'illegal');
  return { totals, warnings: illegal.map(({ text }) => text) };
}

function printedArmy(mustered: Force, inForce: RulesInForce, findPhoto?: FindPhoto): PrintedArmy {
  const { ruleSet } = inForce;
  const notes = inForce.notesOn?.(mustered) ?? (() => undefined);
  const force = withRuleNotes(mustered, notes);
  return {
    name: force.name,
    colour: force.colour,
    force,
    phases: () => abilitiesByPhase(mustered, notes),
    ...totalsOf(force, inForce),
    units: separately(force, ruleSet).flatMap((unit) =>
      printedUnits(unit, inForce).map((printed, index) => {
        const photo = findPhoto?.({ profileId: unit.members[index]?.profileId, unitId: unit.mustered });
        const whole = force.units.some(({ datasheet }) => datasheet) ? writtenOut(unit, ruleSet) : unit;
        return {
          ...printed,
          face: withVeteran(printed.face, unit),
          unit: whole,
          ...(photo && { photo: toPrint(photo) }),
        };
      }),
    ),
  };
}

export function subjectOf(
  title: string,
  forces: Force[],
  inForce: RulesInForce,
  findPhoto?: FindPhoto,
): Subject {
  const { ruleSet, options, houseRules } = inForce;
  const armies = forces.map((force) => printedArmy(force, inForce, findPhoto));
  // Those are the tracker's rules, and would be taken for the rules of the game that the datasheets are from.
  const isStandIn =
    ruleSet.id === ANY_GAME_ID && forces.flatMap(allUnitsOf).some(({ datasheet }) => datasheet);
  return {
    title,
    rules: houseRules === null ? ruleSet.name : `${ruleSet.name}, ${houseRules}`,
    credit: ruleSet.credit,
    armies,
    reference: isStandIn ? [] : ruleSet.reference(options),
    aids: ruleSet.aids?.(options, forces) ?? [],
  };
}

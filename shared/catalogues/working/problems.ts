import { some } from '../../base/words';
import { menuOf, type Option } from '../entries/option';
import { puzzlesIn } from '../entries/puzzles';
import type { Problem } from '../evaluation';
import { associationsOf, candidatesFor, targetsOf } from './associations';
import { isMinimum, isOver, isShort, standingOf, type Standing } from './limits';
import { applying, hides, isHidden } from './modifiers';
import {
  everyNode,
  groupsAround,
  groupUnder,
  isLost,
  lacksCatalogue,
  menuAt,
  unitOf,
  type Node,
  type Tree,
} from './node';
import { prospect } from './settle';
import { hasOpenSlot, hasSlot, slotsOf } from './slots';
import { forcesAt } from './tree';
import { breachText, called, filledIn, placeOf } from './wording';

interface Findings {
  /** By what makes two the same problem. */
  problems: Map<string, Problem>;
  breaches: Map<string, Standing>;
}

const SEVERITIES = ['error', 'warning', 'info'] as const;

function problemAt(
  node: Node,
  severity: Problem['severity'],
  text: string,
  cause: Problem['cause'],
): Problem {
  const place = node.choice || node.kind === 'list' ? node : node.parent!;
  const problem: Problem = { severity, text, at: place.choice?.id ?? '', cause };
  if (place.kind === 'entry') problem.unit = unitOf(place).choice!.id;
  if (place !== node) problem.option = node.option.key;
  return problem;
}

function report(
  findings: Findings,
  node: Node,
  severity: Problem['severity'],
  text: string,
  cause: Problem['cause'],
): void {
  const problem = problemAt(node, severity, text, cause);
  findings.problems.set(`${node.kind === 'category' ? '' : problem.at} ${text}`, problem);
}

/** A limit that many selections break together is one problem, which is shown on the last of them. */
function checkLimits({ breaches }: Findings, owner: Node, isUsed: boolean): void {
  for (const limit of owner.option.entry.limits) {
    if (!isUsed && !isMinimum(limit)) continue;
    const standing = standingOf(owner, limit);
    if (!standing || !(isOver(standing) || (isShort(standing) && !isHidden(owner)))) continue;
    const { scope, counts } = standing;
    const place = scope.choice?.id ?? `${scope.parent?.choice?.id} ${scope.option.key}`;
    const key = `${place} ${limit.ownerId} ${limit.id} ${counts}`;
    if (isUsed || !breaches.has(key)) breaches.set(key, standing);
  }
}

function checkMessages(findings: Findings, owner: Node): void {
  for (const severity of SEVERITIES)
    for (const { modifier } of applying(owner, severity))
      if (modifier.value)
        report(findings, owner, severity, filledIn(modifier.value, owner), { kind: 'message' });
  const puzzles = puzzlesIn(owner.option.entry);
  if (puzzles.length === 0) return;
  const text = `The data for ${called(owner)} has something that Sandtable cannot follow: ${some(puzzles, 3, '; ')}. Check its cost and options against your book.`;
  report(findings, owner, 'warning', text, { kind: 'unknown' });
}

function checkUnchosen(
  findings: Findings,
  parent: Node,
  options: readonly Option[],
  used: Set<Option>,
): void {
  for (const option of options) {
    if (option.entry.kind === 'group') {
      const group = groupUnder(parent, option);
      if (isHidden(group)) continue;
      if (!used.has(option)) checkLimits(findings, group, false);
      checkUnchosen(findings, parent, menuOf(option).demanding, used);
    } else if (!used.has(option)) {
      const node = prospect(parent, option);
      if (hasOpenSlot(node)) checkLimits(findings, node, false);
    }
  }
}

function checkOptions(findings: Findings, parent: Node): void {
  const used = new Set<Option>();
  for (const node of parent.selections) {
    used.add(node.option);
    for (const group of groupsAround(node)) {
      if (used.has(group.option)) break;
      used.add(group.option);
      checkLimits(findings, group, true);
      checkMessages(findings, group);
    }
  }
  checkUnchosen(findings, parent, menuAt(parent).demanding, used);
}

function checkCategories(findings: Findings, force: Node): void {
  const slots = slotsOf(force);
  const others = force.faction.limited.filter(({ entry }) => !slots.has(entry.id));
  for (const option of [...slots.values(), ...others]) {
    const category = groupUnder(force, option);
    const isUsed = force.tallies.some((tally) => tally?.get(option.entry.id));
    checkLimits(findings, category, isUsed);
    if (isUsed || (slots.has(option.entry.id) && !hides(category))) checkMessages(findings, category);
  }
}

function checkForces(findings: Findings, parent: Node): void {
  for (const option of forcesAt(parent).demanding)
    if (!parent.forces.some((force) => force.option.entry === option.entry))
      checkLimits(findings, prospect(parent, option), false);
}

function checkAssociations(findings: Findings, node: Node): void {
  for (const association of associationsOf(node)) {
    const { min, max = Infinity } = association.part.reach!;
    const targets = targetsOf(node, association.id);
    const fault = (text: string): void =>
      report(findings, node, 'error', `${placeOf(node)} ${text}.`, { kind: 'attachment' });
    if (targets.length < min && !hides(node, association))
      fault(`must be attached to at least ${min} for ${association.name}`);
    if (max >= 0 && targets.length > max) fault(`may be attached to at most ${max} for ${association.name}`);
    const candidates = targets.length > 0 ? candidatesFor(node, association) : [];
    for (const target of targets)
      if (!candidates.includes(target)) fault(`cannot be attached to ${called(target)}`);
  }
}

function checkChosen(findings: Findings, node: Node): void {
  const { option, parent, faction, choice } = node;
  if (lacksCatalogue(node))
    report(findings, node, 'error', `The game data has no catalogue ${choice!.catalogue!.name}.`, {
      kind: 'gone',
    });
  if (option.gone) {
    const text = `${placeOf(node)} is not in the game data, so it costs nothing here. Remove it, or choose another.`;
    if (isLost(node)) report(findings, node, 'error', text, { kind: 'gone' });
    return;
  }
  checkLimits(findings, node, true);
  checkMessages(findings, node);
  checkOptions(findings, node);
  if (node.kind === 'force') {
    checkCategories(findings, node);
    checkForces(findings, node);
    for (const name of faction.missing) {
      const text = `The game data lacks the catalogue ${name}, so some choices may be missing. Add that file.`;
      report(findings, node.tree.top, 'warning', text, { kind: 'unknown' });
    }
    return;
  }
  checkAssociations(findings, node);
  if (isHidden(node))
    report(findings, node, 'error', `${placeOf(node)} is not allowed with your other choices.`, {
      kind: 'hidden',
    });
  else if (!hasSlot(node))
    report(findings, node, 'warning', `${called(parent!)} has no place for ${called(node)}.`, {
      kind: 'misplaced',
    });
}

export function problemsIn({ top }: Tree, restless: readonly Node[]): Problem[] {
  const findings: Findings = { problems: new Map(), breaches: new Map() };
  if (top.forces.length > 0) checkForces(findings, top);
  for (const node of everyNode(top).slice(1)) checkChosen(findings, node);
  for (const node of restless) {
    const text = `The data's rules for ${placeOf(node)} go round in a circle. Check its cost against your book.`;
    report(findings, node, 'warning', text, { kind: 'unknown' });
  }
  const breaches = [...findings.breaches.values()].map((standing) => {
    const { owner, limit } = standing;
    const { ownerId, id, scope } = limit;
    const kind = isShort(standing) ? 'tooFew' : 'tooMany';
    const cause = {
      kind,
      of: owner.kind,
      entryId: owner.option.entry.id,
      role: owner.primary,
      limit: { ownerId, id, scope },
    } as const;
    return problemAt(owner, 'error', breachText(standing), cause);
  });
  // A link often repeats the minimum of its target.
  const distinct = new Map(
    breaches.map((one, at) => [
      one.cause.kind === 'tooFew' ? `${one.at} ${one.option} ${one.text}` : at,
      one,
    ]),
  );
  return [...distinct.values(), ...findings.problems.values()];
}

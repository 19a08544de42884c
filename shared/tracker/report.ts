import { showValue } from '../base/fields';
import { same } from '../base/json';
import { showDay } from '../base/locale';
import type { Play, Present } from '../engine/play';
import { scoresOf, winnerOnSheet } from '../engine/sheet/totals';
import { additionsIn, withReinforcements } from '../engine/umpire';
import { SCORED_ID } from '../rules/games';
import { rulesById } from '../rules/reference';
import type { Playable } from '../rules/rule-set';
import { chronicle } from './chronicle';
import { isToldElsewhere } from './scored/moves';
import { sheetInWords } from './sheet-words';
import { resultInWords } from './stored-games';
import { asText, tellerFor } from './transcript';

/** The story of a game, to save as text or to print. */
export interface Report {
  title: string;
  /** The rule set, the date, the house rules and what the players agreed. */
  particulars: { label: string; value: string }[];
  result: string;
  verdict: string | null;
  sides: { name: string; colour: string; losses: string[]; units: { name: string; state: string }[] }[];
  story: { title: string; lines: string[] }[];
}

export function reportOf(rules: Playable, play: Play, now: Present): Report {
  const { setup, state } = now;
  const view = rules.game.view?.(state, setup);
  const score = scoresOf(rules.game, state, setup);
  const overruled = now.result && rules.id !== SCORED_ID && winnerOnSheet(state, setup) !== null;
  const { marks } = additionsIn(state);
  const changed = rules.options.filter((option) => !same(setup.options[option.id], option.initial));
  const houseRules = changed.map(
    (option) => `${option.label}: ${showValue(option, setup.options[option.id])}`,
  );
  const particulars = [
    { label: 'Game', value: play.game.system ?? rules.name },
    { label: 'Mission', value: play.game.mission ?? '' },
    {
      label: 'Begun',
      value: showDay(play.game.startedAt),
    },
    { label: 'House rules', value: [setup.houseRules, ...houseRules].filter(Boolean).join('; ') },
    ...(rules.game.scenario?.(setup.options) ?? []).map((field) => ({
      label: field.label,
      value: showValue(field, setup.scenario[field.id] ?? field.initial),
    })),
    ...sheetInWords(state, setup),
  ];
  const sides = setup.sides.map(({ name, colour, units }, side) => ({
    name,
    colour,
    losses: view?.sides[side]?.losses ?? [],
    units: (view?.sides[side]?.units ?? []).map(({ id, tracks, tags }, index) => ({
      name: units[index]!.name,
      state: [
        ...tracks.map(({ label, left, of }) => `${label} ${left} of ${of}`),
        ...tags,
        ...(marks[id]?.markers ?? []),
        marks[id]?.note,
      ]
        .filter(Boolean)
        .join(', '),
    })),
  }));
  return {
    title: play.game.name,
    particulars: particulars.filter(({ value }) => value !== ''),
    result: resultInWords({ ...play.game, score }) ?? 'Not finished',
    verdict:
      [view?.verdict?.text, overruled && 'The score sheet decides who has won.'].filter(Boolean).join(' ') ||
      null,
    sides,
    story: storyOf(rules, play, now),
  };
}

/** Steps in a row with one title are told together. */
function storyOf(rules: Playable, play: Play, now: Present): Report['story'] {
  const tell = tellerFor(rules, withReinforcements(play.opening.setup, now.state));
  const reference = rulesById(rules.reference(now.setup.options));
  const story: Report['story'] = [];
  for (const { before, state, log } of chronicle(play, now)) {
    const lines = log.filter((line) => !isToldElsewhere(line));
    if (lines.length === 0) continue;
    const title = rules.game.title(before, now.setup);
    if (story.at(-1)?.title !== title) story.push({ title, lines: [] });
    for (const told of lines.map((line) => tell(line, state, before))) {
      story
        .at(-1)!
        .lines.push(
          asText(told) + (reference.get(told.rule ?? '')?.source === 'ruling' ? ' (our ruling)' : ''),
        );
    }
  }
  return story;
}

export function reportAsText({ title, particulars, result, verdict, sides, story }: Report): string {
  const list = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  const blocks = [
    [title, ...particulars.map(({ label, value }) => `${label}: ${value}`)],
    [`Result: ${result}`, ...(verdict ? [verdict] : [])],
    ...sides
      .filter(({ units }) => units.length > 0)
      .map(({ name, losses, units }) => [
        name,
        ...list([
          `Lost: ${losses.join(', ') || 'nothing'}`,
          ...units.map((unit) => `${unit.name}: ${unit.state}`),
        ]),
      ]),
    ...story.map((part) => [part.title, ...list(part.lines)]),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

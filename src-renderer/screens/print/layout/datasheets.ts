import { cardsToSheet } from '#shared/print/imposition';
import type { Card } from '#shared/print/job';
import { cardSize, SHEET_SIZES } from '#shared/print/settings';
import { CARD_SIZES, type Size } from '#shared/rules/paper';
import Datasheet from '../page/datasheet/Datasheet.svelte';
import type { JobOf, Workbench } from './batch';
import { framesOf, runOn, tighten, type Flow } from './flow';
import { duplicate, pause, stamp } from './stamp';

/** A datasheet is set in the first of these in which one card holds it. The last gives up space between lines. */
const STEPS = [10.5, 9.3, 8.2, 7.7, 7.3, 6.9, 6.55, 6.55].map((points, at, { length }) => ({
  points,
  close: at === length - 1,
}));
type Step = (typeof STEPS)[number];
/** Larger type than this suits only a card of two columns. */
const MOST_POINTS = 8.2;
/** Breaking a column between blocks wastes a little of it. */
const USABLE = 0.97;
/** One card in this many may be a giant, which takes a second. */
const GIANTS = 4;
/** The least spare height, in pixels, into which a photo is moved from the heading. */
const ROOM_FOR_PHOTO = 110;

const heightOf = (element: Element): number => element.getBoundingClientRect().height;

/** From the top of a frame to the foot of its last block. */
function depthOf(frame: Element): number {
  const { top } = frame.getBoundingClientRect();
  return (frame.lastElementChild?.getBoundingClientRect().bottom ?? top) - top;
}

/** How many cards a face's blocks would fill, while they are all still in its first frame. */
function fillOf(face: HTMLElement): number {
  const [first, second] = framesOf(face);
  return (depthOf(first!) - 0.25) / (heightOf(first!) * (second ? 2 * USABLE : 1));
}

function setIn(face: HTMLElement, { points, close }: Step): HTMLElement {
  face.style.setProperty('--points', `${points}pt`);
  face.classList.toggle('close', close);
  return face;
}

async function setOut(faces: HTMLElement[], step: Step, { stage }: Workbench): Promise<void> {
  stage.append(...faces.map((face) => setIn(face, step)));
  await tighten(stage, faces, 0);
}

/** The size that is asked for, or else the smallest that holds each of these on one card, but for a few giants. */
export async function sizeFor(
  cards: Card[],
  { settings, rules }: JobOf<'cards'>,
  bench: Workbench,
): Promise<Size> {
  if (settings.sheetSize !== 'auto') return cardSize({ ...settings, size: settings.sheetSize });
  const sizes = SHEET_SIZES.map((id) => ({
    ...CARD_SIZES[id],
    toSheet: cardsToSheet({ ...settings, size: id }),
  })).filter(({ toSheet }) => toSheet > 0);
  for (const [at, size] of sizes.slice(0, -1).entries()) {
    const faces = cards.map((card) => stamp(Datasheet, { card, size, rules, first: true }));
    bench.stage.replaceChildren();
    await setOut(faces, STEPS.at(-1)!, bench);
    const fills = faces.map(fillOf);
    const giants = faces.filter((face, index) => fills[index]! > 1 || face.querySelector('.stacked'));
    // Nothing need run on where the next size takes no more paper.
    const allowed = sizes[at + 1]!.toSheet < size.toSheet ? cards.length / GIANTS : 0;
    if (giants.length <= allowed && fills.every((fill) => fill < 1.8)) return size;
    await pause(bench.signal);
  }
  return sizes.at(-1)!;
}

/** On a card of two columns, the abilities have the second if both sides then fit. Finding that only measures. */
function asideOf(face: HTMLElement): () => void {
  const [left, right] = framesOf(face);
  const aside = face.querySelector('[data-aside]');
  if (!right || !aside?.previousElementSibling) return () => {};
  const before = aside.getBoundingClientRect().top - left!.getBoundingClientRect().top;
  const fits = Math.max(before, depthOf(left!) - before) <= heightOf(left!);
  const blocks = [...left!.children];
  return () => void (fits && right.append(...blocks.slice(blocks.indexOf(aside))));
}

/** On a card that runs on, it is the abilities that go overleaf, and the keywords stay on its front. */
function listsFirst(face: HTMLElement): void {
  face.querySelector('[data-aside]')?.before(...face.querySelectorAll('.list'));
  face.classList.add('giant');
}

/** Where a card has room to spare, its photo is given it. */
function roomForPhoto(face: HTMLElement): () => void {
  const spareIn = (frame: Element): number =>
    heightOf(frame) - [...frame.children].reduce((sum, block) => sum + heightOf(block) + 4, 0);
  const frame = framesOf(face).find((each) => spareIn(each) >= ROOM_FOR_PHOTO);
  return () => void frame?.insertBefore(face.querySelector('.art')!, frame.querySelector('.list'));
}

/** Each card's faces, on the stage. */
export async function setDatasheets(
  cards: Card[],
  { settings, rules }: JobOf<'cards'>,
  bench: Workbench,
): Promise<HTMLElement[][]> {
  const draw = (card: Card, first: boolean): HTMLElement =>
    stamp(Datasheet, { card, size: cardSize(settings), rules, first });
  const set = new Map<Card, HTMLElement[]>();
  const fronts = new Map(cards.map((card) => [card, draw(card, true)]));
  bench.stage.replaceChildren();
  const wide = framesOf(fronts.get(cards[0]!)!).length > 1;
  const steps = STEPS.filter(({ points }) => wide || points <= MOST_POINTS);

  /** Sets in one step those of some cards that it suits, and keeps each that then takes no more faces than it may. */
  async function attempt(waiting: Card[], step: Step, most: (card: Card) => number): Promise<void> {
    if (waiting.length === 0) return;
    const faces = waiting.map((card) => duplicate(fronts.get(card)!));
    await setOut(faces, step, bench);
    const tried = waiting.flatMap((card, at): (Flow & { card: Card; giant: boolean })[] => {
      const face = faces[at]!;
      const another = (): HTMLElement => setIn(draw(card, false), step);
      const fill = fillOf(face);
      const isStacked = step !== STEPS.at(-1) && face.querySelector('.stacked');
      return fill > most(card) || isStacked ? [] : [{ card, giant: fill > 1, faces: [face], another }];
    });
    for (const { faces, giant } of tried) if (giant) listsFirst(faces[0]!);
    for (const move of tried.map(({ faces }) => asideOf(faces[0]!))) move();
    await runOn(bench, tried);
    for (const { card, faces } of tried) if (faces.length <= most(card)) set.set(card, faces);
    bench.stage.replaceChildren(...[...set.values()].flat());
  }

  for (const step of steps) {
    const waiting = cards.filter((card) => !set.has(card));
    await attempt(waiting, step, () => (step === STEPS.at(-1) ? Infinity : 1));
  }
  // A giant takes a second card in any case, so it is given larger type, and that card is not left all but empty.
  const tightest = new Map([...set].filter(([, faces]) => faces.length > 1));
  for (const step of steps.filter(({ points }) => points <= MOST_POINTS && points > STEPS.at(-1)!.points)) {
    const waiting = [...tightest.keys()].filter((card) => set.get(card) === tightest.get(card));
    await attempt(waiting, step, (card) => tightest.get(card)!.length);
  }
  const pictured = cards.filter(({ photo }) => photo).map((card) => set.get(card)!.at(-1)!);
  for (const move of pictured.filter((face) => face.querySelector('.art')).map(roomForPhoto)) move();
  return cards.map((card) => set.get(card)!);
}

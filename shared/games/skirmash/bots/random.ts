import type { Draw } from '../../../dice/roller';
import type { Answer, ChoicePrompt, FactsPrompt } from '../../../engine/prompts';
import { END_GAME } from '../../../rules/two-sides';
import { roundedPoint, type Point } from '../../../table/point';
import { moveAnswer } from '../table/previews';
import type { Turn } from './plans';
import { costsIn } from './stands';

/** After this many places that it cannot get to, it takes itself to be hemmed in. */
const TRIES = 40;

/** Any legal option, number of dice or destination, each as likely as another. */
export function randomAnswer(prompt: ChoicePrompt | FactsPrompt, turn: () => Turn, draw: Draw): Answer {
  // Drawn first at both prompts, so that it never chooses to move and then stays, only to be asked the same again.
  const place = prompt.id === 'act' || prompt.id === 'move' ? randomPlace(turn(), draw) : null;
  if (prompt.type === 'choice') {
    const options = prompt.options.filter(({ id }) => id !== END_GAME.id && (id !== 'move' || place));
    return { type: 'option', id: options[draw(0, options.length - 1)]!.id };
  }
  if (prompt.id === 'move') return moveAnswer(place ?? turn().scene.base);
  return { type: 'facts', facts: { dice: draw(1, turn().actions) } };
}

function randomPlace({ scene, actions }: Turn, draw: Draw): Point | null {
  const { base } = scene;
  const costOf = costsIn(scene, actions);
  const offset = (): number => draw(-actions * 100, actions * 100) / 100;
  for (let tries = 0; tries < TRIES; tries++) {
    const place = roundedPoint({ x: base.x + offset(), y: base.y + offset() });
    const cost = costOf(place);
    if (cost > 0 && cost <= actions) return place;
  }
  return null;
}

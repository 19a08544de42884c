import { attempt } from '#shared/engine/attempt';
import { atLeast, choose, note, observe, roll } from '#shared/engine/procedure';

/** Dice to hit on 4+, then a save on 5+ for each hit. */
export function* volley(dice, hitsOn = 4) {
  const hits = yield* roll({ id: 'hit', side: null }, dice, atLeast(hitsOn));
  return hits - (yield* roll({ id: 'save', side: null }, hits, atLeast(5)));
}

/** The smallest game that uses all of the engine: each side in turn rests or shoots, until one has no lives. */
export function toyGame({ hitsOn = 4, ...overrides } = {}) {
  return {
    id: 'toy',
    options: [],
    reference: () => [{ title: 'Play', rules: [{ id: 'shoot', source: 'author', text: 'Shoot.' }] }],
    profile: { fields: () => [{ type: 'number', id: 'lives', label: 'Lives', initial: 3, min: 1, max: 9 }] },
    army: { shape: 'units' },
    samples: [{ units: [{ members: [{ name: 'Toy', stats: { lives: 3 }, count: 1 }] }] }],
    game: {
      prompts: ['act', 'aim', 'hit', 'save'],
      start: (setup) => ({ side: 0, lives: setup.sides.map(({ units }) => units[0].members[0].stats.lives) }),
      *step(state) {
        const { side } = state;
        const options = [{ id: 'shoot' }, ...(state.lives[side] < 3 ? [{ id: 'rest' }] : [])];
        if ((yield* choose({ id: 'act', side }, options)).id === 'shoot') {
          const { dice } = yield* observe({ id: 'aim', side }, [
            { type: 'number', id: 'dice', initial: 2, min: 1, max: 4, remember: 'dice' },
          ]);
          const wounds = yield* attempt('wounds', dice, () => volley(dice, hitsOn));
          state.lives[1 - side] = Math.max(0, state.lives[1 - side] - wounds);
          yield note('wounds', { wounds });
        }
        state.side = 1 - side;
      },
      result: ({ lives }) => (lives.includes(0) ? { winner: 1 - lives.indexOf(0) } : null),
      correctable: () =>
        [0, 1].map((side) => ({
          path: ['lives', side],
          subject: `Side ${side + 1}`,
          field: { type: 'number', id: 'lives', label: 'Lives', initial: 3, min: 0, max: 9 },
        })),
      reinforce: (state, _setup, side, unit) => void (state.lives[side] += unit.members[0].stats.lives),
      title: ({ side }) => `Side ${side + 1}`,
      words: () => ({
        prompt: ({ id }) => ({ text: `Asks ${id}`, rule: 'shoot' }),
        option: (_prompt, { id }) => `Option ${id}`,
        question: (_prompt, { id }) => `Question ${id}`,
        term: (_prompt, id) => id,
        note: ({ about }) => ({ text: `${about.wounds} wounds` }),
      }),
      ...overrides,
    },
  };
}

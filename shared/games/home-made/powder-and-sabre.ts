import { define } from './definition';

const lessOne = (
  attack: string,
  roll: string,
): { id: string; attack: string; roll: string; amount: number } => ({
  id: `${attack}-${roll}`,
  attack,
  roll,
  amount: -1,
});

/** An example in the manner of Featherstone's horse and musket. Its rules and their words are ours. */
export const POWDER_AND_SABRE = define({
  name: 'Powder and sabre',
  blurb:
    'Horse and musket in the manner of Featherstone, with rules of ours: cards say who acts, sixes explode, charges are opposed, and morale breaks.',
  stats: [
    { id: 'move', name: 'Move', short: 'M', min: 1, max: 24, initial: 6, suffix: '″' },
    { id: 'dash', name: 'Dash', min: 1, max: 5, initial: 2 },
    { id: 'nerve', name: 'Nerve', min: 4, max: 12, initial: 8 },
  ],
  weaponStats: [{ id: 'range', name: 'Range', max: 72, initial: 18, suffix: '″' }],
  specials: [
    { id: 'musket', name: 'Musket', kind: 'weapon', cost: '1', attacks: ['volley'] },
    {
      id: 'cannon',
      name: 'Cannon',
      kind: 'weapon',
      cost: '8',
      attacks: ['cannonade'],
      values: { range: 36 },
    },
    {
      id: 'drilled',
      name: 'Drilled',
      cost: '1',
      modifiers: [{ id: 'steady', attack: 'volley', roll: 'fire', does: 'reroll-worst' }],
    },
  ],
  points: 'Dash + Move / 6 + (Nerve - 8) / 2',
  turn: {
    order: 'cards',
    endCards: 1,
    rounds: 12,
    phases: [
      {
        id: 'action',
        name: 'Action',
        text: 'The unit may move or fire. If it moves into contact, it charges.',
        attacks: ['volley', 'cannonade', 'charge'],
      },
    ],
  },
  markers: [
    {
      id: 'disordered',
      name: 'Disordered',
      clears: 'activation',
      modifiers: [lessOne('volley', 'fire'), lessOne('charge', 'clash')],
    },
  ],
  attacks: [
    {
      id: 'volley',
      name: 'Volley',
      needsWeapon: true,
      questions: [
        { id: 'far', name: 'Over half range', modifiers: [lessOne('volley', 'fire')] },
        { id: 'cover', name: 'In cover', modifiers: [lessOne('volley', 'fire')] },
      ],
      rolls: [
        {
          id: 'fire',
          name: 'Fire',
          dice: 'roundup(Models / 3)',
          needs: '4',
          explodes: true,
          bestSucceeds: true,
        },
      ],
      counts: 'casualties',
      effects: [{ id: 'fall', does: 'models' }],
    },
    {
      id: 'cannonade',
      name: 'Cannonade',
      needsWeapon: true,
      rolls: [{ id: 'shot', name: 'Round shot', dice: '1', test: 'sum', throws: '3d6kh2-6' }],
      counts: 'casualties',
      effects: [{ id: 'fall', does: 'models' }],
    },
    {
      id: 'charge',
      name: 'Charge',
      rolls: [
        {
          id: 'clash',
          name: 'Clash',
          dice: 'Dash + 1',
          test: 'sum-margin',
          keep: { of: 'highest', count: '2' },
          modifier: 'rounddown(Models / 5)',
          opposing: { dice: 'target Dash', modifier: 'rounddown(target Models / 5) - target Disordered' },
        },
      ],
      counts: 'casualties',
      effects: [
        { id: 'fall', does: 'models' },
        { id: 'repulsed', does: 'models', amount: 'target Dash', backfires: true },
        { id: 'blown', does: 'marker', what: 'disordered', backfires: true },
      ],
    },
    {
      id: 'morale',
      name: 'Morale',
      against: 'self',
      trigger: 'Lost now > 0 and Lost in all * 4 >= Full strength',
      rolls: [
        {
          id: 'stand',
          name: 'Stand',
          dice: '2',
          test: 'sum-at-most',
          needs: 'Nerve',
          modifier: 'Disordered + 2 * (Lost in all * 2 >= Full strength)',
          success: 'cancels',
        },
      ],
      counts: 'failures',
      effects: [{ id: 'rout', does: 'routs' }],
    },
  ],
  victory: { by: 'points' },
  kit: [
    { id: 'line', name: 'Line infantry', count: 20, stats: { specials: ['musket'] } },
    {
      id: 'grenadiers',
      name: 'Grenadiers',
      count: 12,
      stats: { dash: 3, nerve: 10, specials: ['musket', 'drilled'] },
    },
    { id: 'dragoons', name: 'Dragoons', count: 10, stats: { move: 12, dash: 4 } },
    { id: 'battery', name: 'Battery', count: 4, stats: { dash: 1, specials: ['cannon'] } },
  ],
});

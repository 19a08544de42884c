import { some, unit, type Armies } from './muster';

const KNIGHT = { type: 'knights' };
const ON_FOOT = { type: 'menAtArms' };
const SHIELDED = { ...ON_FOOT, shields: true };
const SPEARS = { traits: { spears: true } };

const archers = some(20, 'Archer', { type: 'archers' });
const crossbowmen = some(20, 'Crossbowman', { type: 'crossbowmen' });
const menAtArms = some(13, 'Man-at-arms', ON_FOOT);
const shielded = some(10, 'Man-at-arms with shield', SHIELDED);
const spearmen = some(13, 'Spearman', ON_FOOT);
const knights = some(7, 'Knight', KNIGHT);
const mountedCommander = some(1, 'Mounted commander', { ...KNIGHT, role: 'commander' });
const commander = some(1, 'Commander on foot', { ...SHIELDED, role: 'commander' });
const king = some(1, 'King on foot', { ...SHIELDED, role: 'king' });
const wagons = some(3, 'Wagon', { type: 'wagon' });

export const HUNDRED_YEARS_ARMIES: Armies = {
  kit: [
    unit('Archers', archers),
    unit('Crossbowmen', crossbowmen),
    unit('Men-at-arms', menAtArms),
    { ...unit('Spearmen', spearmen), ...SPEARS },
    unit('Knights', knights),
    unit("Commander's knights", knights, mountedCommander),
    unit("King's battle", shielded, king),
    unit('Wagons', wagons),
  ],
  samples: [
    {
      name: 'England',
      blurb: 'A raiding army brought to bay: archers on the wings, and men-at-arms on foot between them.',
      colour: '#a33226',
      traits: { english: true },
      units: [
        unit("Prince's Battle", shielded, commander),
        unit('Vanguard', menAtArms, commander),
        unit('Rearguard', menAtArms),
        unit('Gascons', shielded),
        ...['Cheshire', 'Kentish', 'Welsh', 'Derby', 'Sussex'].map((shire) =>
          unit(`${shire} Archers`, archers),
        ),
        { ...unit('Welsh Spearmen', spearmen), ...SPEARS },
        unit('Mounted Reserve', knights, mountedCommander),
        unit('Baggage', wagons),
      ],
    },
    {
      name: 'France',
      blurb: 'A royal host: knights eager to charge, hired crossbowmen, and the king on foot.',
      colour: '#2b5687',
      units: [
        unit("King's Battle", shielded, king),
        unit("Dauphin's Battle", shielded, commander),
        unit('Men of Orléans', shielded),
        unit('Normans', menAtArms),
        unit("Marshal's Knights", knights, mountedCommander),
        ...['Picard', 'Breton', 'German'].map((land) => unit(`${land} Knights`, knights)),
        unit('Genoese', crossbowmen),
        unit('Paris Crossbows', crossbowmen),
        { ...unit('Town Militia', spearmen), ...SPEARS },
        { ...unit('Scots', spearmen), ...SPEARS },
      ],
    },
  ],
};

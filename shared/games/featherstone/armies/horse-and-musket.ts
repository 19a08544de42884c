import { foot, some, squadron, unit, type Armies } from './muster';

const INFANTRY = { type: 'infantry' };
const CAVALRY = { type: 'cavalry' };
const GUN = { type: 'artillery' };

export const MUSKET_ARMIES: Armies = {
  kit: [
    foot('Battalion', 'Infantryman', INFANTRY),
    foot('Company', 'Infantryman', INFANTRY, 10),
    squadron('Squadron', 'Trooper', CAVALRY),
    unit('Gun', some(1, 'Field gun', GUN)),
    unit('Battery', some(2, 'Field gun', GUN)),
  ],
  samples: [
    {
      name: 'Britain',
      blurb: 'A steady line of the Peninsular War, short of horse.',
      colour: '#a33226',
      units: [
        ...['Foot Guards', '3rd Foot', '28th Foot', '42nd Foot', '88th Foot', 'Fusiliers'].map((name) =>
          foot(name, 'Redcoat', INFANTRY),
        ),
        foot('Light Company', 'Light infantryman', INFANTRY, 10),
        foot('Caçadores', 'Caçador', INFANTRY, 10),
        squadron('Heavy Dragoons', 'Dragoon', CAVALRY),
        squadron('Light Dragoons', 'Light dragoon', CAVALRY),
        unit('Foot Artillery', some(2, '9-pounder', GUN)),
        unit('Horse Artillery', some(1, '6-pounder', { ...GUN, crew: '3' })),
      ],
    },
    {
      name: 'Imperial France',
      blurb: 'A division of the Peninsular War, strong in horse and guns.',
      colour: '#2b5687',
      units: [
        ...['8th Line', '24th Line', '45th Line', '96th Line', 'Grenadiers'].map((name) =>
          foot(name, 'Fusilier', INFANTRY),
        ),
        foot('Voltigeurs', 'Voltigeur', INFANTRY, 10),
        squadron('Cuirassiers', 'Cuirassier', CAVALRY),
        squadron('Hussars', 'Hussar', CAVALRY),
        squadron('Lancers', 'Lancer', CAVALRY),
        unit('Heavy Battery', some(2, '12-pounder', GUN)),
        unit('Field Battery', some(1, '8-pounder', GUN)),
        unit('Horse Battery', some(1, '4-pounder', { ...GUN, crew: '3' })),
      ],
    },
  ],
};

import { some, unit, type Armies } from './muster';

const HEAVY_MG = { type: 'machineGunTeam', weapon: 'heavyMachineGun' };
const LIGHT_MG = { type: 'machineGunTeam' };

const riflemen = some(9, 'Rifleman', { type: 'infantry' });
const officer = some(1, 'Officer', { type: 'infantry', role: 'officer' });
const observer = some(1, 'Observer', { type: 'observer' });
const mortar = some(1, 'Mortar team', { type: 'mortarTeam' });
const trucks = some(2, 'Truck', { type: 'truck' });

export const MODERN_ARMIES: Armies = {
  kit: [
    unit('Rifle section', riflemen, officer),
    unit('Light machine gun', some(1, 'Light machine-gun team', LIGHT_MG)),
    unit('Heavy machine gun', some(1, 'Heavy machine-gun team', HEAVY_MG)),
    unit('Anti-tank gun', some(1, 'Anti-tank gun team', { type: 'antiTankTeam' })),
    unit('Mortar', mortar, observer),
    unit('Heavy tank', some(1, 'Heavy tank', { type: 'heavyTank' })),
    unit('Light tank', some(1, 'Light tank', { type: 'lightTank' })),
    unit('Armoured car', some(1, 'Armoured car', { type: 'armouredCar' })),
    unit('Scout car', some(1, 'Scout car', { type: 'scoutCar' })),
    unit('Trucks', trucks),
    unit('Light gun and observer', observer, some(1, 'Light gun', { type: 'lightGun' })),
    unit('Heavy gun and observer', observer, some(1, 'Heavy gun', { type: 'heavyGun' })),
  ],
  samples: [
    {
      name: 'British battle group',
      blurb: 'Infantry and tanks in Normandy, with two guns on call.',
      colour: '#6b6a2a',
      units: [
        ...['1 Platoon', '2 Platoon', '3 Platoon'].map((name) => unit(name, riflemen, officer)),
        unit('Brens', some(2, 'Bren team', LIGHT_MG)),
        unit('Vickers', some(1, 'Vickers team', HEAVY_MG)),
        unit('6-pounder', some(1, '6-pounder team', { type: 'antiTankTeam' })),
        unit('3-inch Mortar', mortar),
        unit('Churchills', some(2, 'Churchill', { type: 'heavyTank' })),
        unit('Stuarts', some(2, 'Stuart', { type: 'lightTank' })),
        unit('Dingo', some(1, 'Dingo', { type: 'scoutCar' })),
        unit('25-pounder', observer, some(1, '25-pounder', { type: 'lightGun' })),
        unit('155 mm Gun', observer, some(1, '155 mm gun', { type: 'heavyGun' })),
      ],
    },
    {
      name: 'German battle group',
      blurb: 'Lorried infantry in Normandy, rich in machine guns.',
      colour: '#4a5560',
      units: [
        ...['First Zug', 'Second Zug', 'Third Zug'].map((name) => unit(name, riflemen, officer)),
        unit('MG 34s', some(2, 'MG 34 team', LIGHT_MG)),
        unit('MG 42s', some(2, 'MG 42 team', HEAVY_MG)),
        unit('PaK 40', some(1, 'PaK 40 team', { type: 'antiTankTeam' })),
        unit('8 cm Mortar', mortar, observer),
        unit('Tiger', some(1, 'Tiger', { type: 'heavyTank', weapon: 'lightMachineGun' })),
        unit('Panzer IIIs', some(2, 'Panzer III', { type: 'lightTank' })),
        unit('Puma', some(1, 'Puma', { type: 'armouredCar' })),
        unit('Lorries', trucks),
        unit('88 mm Gun', observer, some(1, '88 mm gun', { type: 'lightGun' })),
      ],
    },
  ],
};

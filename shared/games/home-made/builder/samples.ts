import { withInitials } from '../../../base/fields';
import { nameOf } from '../../../base/names';
import type { Sample } from '../../../rules/rule-set';
import type { Definition } from '../definition';
import { profileFields } from './profile';

export function kitOf(definition: Definition, kit = definition.kit): Sample['units'] {
  return kit.map((unit) => {
    const count = definition.shape === 'units' ? unit.count : 1;
    return {
      members: [{ name: nameOf(unit), count, stats: withInitials(profileFields(definition), unit.stats) }],
    };
  });
}

/** So that a game can be tried before it has ready-made units. */
const STAND_INS = ['Left', 'Centre', 'Right'].map((name) => ({ id: name, name, count: 5, stats: {} }));

export function samplesOf(definition: Definition): Sample[] {
  const ready = definition.kit.length > 0;
  const units = kitOf(definition, ready ? definition.kit : STAND_INS);
  const blurb = ready ? 'One of each ready-made unit.' : 'The usual stats, to try the game with.';
  return [
    { name: 'Redland', colour: '#a33226', blurb, units },
    { name: 'Blueland', colour: '#2b5687', blurb, units },
  ];
}

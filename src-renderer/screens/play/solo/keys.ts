import type { Binding } from '../../../ui/keys';

/** The row of letters beneath the digits. */
export const FACTOR_KEYS = [...'qwertyuiop'];

/** The dialog takes these itself, so they are only listed. */
export const SOLO_KEYS: Binding[] = [
  { keys: ['shift+d', 'shift+t'], does: 'Go to the dice tray, or the tables' },
  { keys: ['shift+o', 'shift+m'], does: 'Go to the opponent, or the markers' },
  { keys: ['1', '2', '3'], does: 'Say how things stand, for an order' },
  { keys: FACTOR_KEYS.slice(0, 3), does: 'Tick a factor' },
  { keys: ['ArrowUp', 'ArrowDown'], does: 'Choose another unit' },
  { keys: 'mod+z', does: 'Take it back' },
];

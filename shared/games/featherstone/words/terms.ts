import type { Role } from '../period';
import type { Ground, Move } from '../play/state';

export const MOVES: Record<Move, string> = {
  stay: 'Stays',
  free: 'Moves or stays',
  short: 'Short move',
  move: 'Moves',
  gallop: 'Gallops',
  charge: 'Charges',
  gallopCharge: 'Gallops in',
  overrun: 'Overruns',
  obstacle: 'Meets an obstacle',
  crossing: 'Loses the turn',
};

export const GROUNDS: Record<Ground, string> = {
  level: 'On the level',
  uphill: 'Uphill',
  wall: 'Over a wall',
  open: 'In the open',
  cover: 'Under cover',
};

export const ROLES: Record<Role, string> = {
  ranks: 'Rank and file',
  officer: 'Officer',
  colours: 'Colour or guidon bearer',
  commander: 'Commander',
  king: 'King',
};

/** Moves, the rows of dice tables, and what attempts count. */
export const TERMS: Record<string, string> = {
  ...MOVES,
  killed: 'Killed',
  stampedes: 'Stampedes',
  unharmed: 'Unharmed',
  knockedOut: 'Gun knocked out',
  crewman: 'One of the crew killed',
  kills: 'killed',
  blows: 'kills to share out',
  successes: 'successes',
  guns: 'guns knocked out',
  onTarget: 'shots on target',
};

import { simulate } from '../../lab/simulation';
import { askBot } from './bots/decide';

export const SKIRMASH_TASKS = { askBot, simulate };

declare module '../../pool/pool' {
  interface Tasks {
    askBot: typeof askBot;
    simulate: typeof simulate;
  }
}

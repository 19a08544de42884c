import type { z } from 'zod';
import type { AnswerOf, Endpoint } from '#shared/api/endpoint';
import type { Backups } from '../backups/backups';
import type { Host } from '../host';
import type { Newsroom } from '../newsroom';
import type { Store } from '../store/store';

/** What routes work with. */
export interface Services {
  store: Store;
  backups: Backups;
  host: Host;
  news: Newsroom;
  /** Called for a second launch. It brings up a window if asked to, and gives the app's address if it has one. */
  show(window: boolean): string | null | Promise<string | null>;
  /** Goes on in another folder, from now on: with a copy of this library, or else with whichever is there. */
  changeFolder(folder: string, move: boolean): Promise<void>;
}

export interface Incoming {
  /** The bytes sent to an endpoint that takes a file; otherwise empty. */
  file: Uint8Array;
  /** Aborts when the caller gives up, under a host that can tell. */
  signal: AbortSignal;
}

/** A function for each endpoint of a contract. Its input is already validated. */
export type Routes<Contract extends Record<string, Endpoint>> = {
  [Name in keyof Contract]: (
    input: z.output<Contract[Name]['input']>,
    incoming: Incoming,
  ) => AnswerOf<Contract[Name]> | Promise<AnswerOf<Contract[Name]>>;
};

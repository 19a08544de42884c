import type { z } from 'zod';

/** One thing that can be asked of main, at `POST /api/<name>`. */
export interface Endpoint<Schema extends z.ZodType = z.ZodType, Answer = unknown, Upload = boolean> {
  input: Schema;
  /** Whether the request's body is a file. The input then travels in the query. */
  upload: Upload;
  /** Never set: it only carries the type. A `Blob` travels as bytes, and anything else as JSON. */
  answer?: Answer;
}

interface Unanswered<Schema extends z.ZodType, Upload> {
  gives<Answer>(): Endpoint<Schema, Answer, Upload>;
}

/** Declares an endpoint: `takes(z.object({ gameId: idSchema })).gives<GamePart[]>()`. */
export function takes<Schema extends z.ZodType>(input: Schema): Unanswered<Schema, false> {
  return { gives: () => ({ input, upload: false }) };
}

/** Declares an endpoint that is sent a file's bytes beside its input. */
export function takesFile<Schema extends z.ZodType>(input: Schema): Unanswered<Schema, true> {
  return { gives: () => ({ input, upload: true }) };
}

export type AnswerOf<E> = E extends Endpoint<z.ZodType, infer Answer> ? Answer : never;

export interface Incoming {
  /** The bytes sent to an endpoint that takes a file; otherwise empty. */
  file: Uint8Array;
  /** Aborts when the caller gives up, under a host that can tell. */
  signal: AbortSignal;
}

/** An answer whose JSON the route has written for itself. */
type Written<Answer> = Response & { answer?: Answer };

/** A function for each endpoint of a contract. Its input is already validated. */
export type Routes<Contract extends Record<string, Endpoint>> = {
  [Name in keyof Contract]: (
    input: z.output<Contract[Name]['input']>,
    incoming: Incoming,
  ) => AnswerOf<Contract[Name]> | Promise<AnswerOf<Contract[Name]> | Written<AnswerOf<Contract[Name]>>>;
};
